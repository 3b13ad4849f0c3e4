#pragma once

#include "plan.h"
#include "self_play.h"

#include <cstring>
#include <stdexcept>

namespace train {

// A training run, with everything that it needs to go on later.
template <const engine::Layout& layout>
class Run {
public:
    explicit Run(Plan plan) : plan_(std::move(plan)) { begin(); }

    // Takes over what another run learnt, and starts this one's schedule.
    void follow(std::string_view checkpoint) {
        resume(checkpoint);
        begin();
    }

    void resume(std::string_view checkpoint) {
        const std::span<std::byte> weights = std::as_writable_bytes(learner_.weights());
        if (checkpoint.size() != sizeof(State) + weights.size())
            throw std::runtime_error("the checkpoint is not of this network");
        std::memcpy(state_.get(), checkpoint.data(), sizeof(State));
        std::memcpy(weights.data(), checkpoint.data() + sizeof(State), weights.size());
        learner_.adopt_weights(state_->split);
    }

    // In this machine's byte order: a checkpoint is not meant to travel.
    [[nodiscard]] std::string checkpoint() const {
        std::string bytes(reinterpret_cast<const char*>(state_.get()), sizeof(State));
        return bytes.append(reinterpret_cast<const char*>(learner_.weights().data()),
                            learner_.weights().size_bytes());
    }

    [[nodiscard]] std::string weights_file() const { return learner_.weights_file(); }
    [[nodiscard]] std::uint64_t moves() const { return state_->moves; }
    [[nodiscard]] bool finished() const { return moves() >= plan_.total_moves(); }

    Passes advance(std::uint64_t more_moves) {
        Passes passes;
        SelfPlay<layout> self_play(learner_, state_->starts, state_->generator);
        for (const std::uint64_t until = moves() + more_moves; moves() < until && !finished();) {
            const double progress = plan_.progress_after(moves());
            state_->moves +=
                self_play.train_on_episode({plan_.rate.at(progress), plan_.horizon.at(progress),
                                            plan_.made_up_share.at(progress), plan_.focus,
                                            plan_.searched, plan_.disorder_risk},
                                           passes);
        }
        return passes;
    }

private:
    struct State {
        Starts<layout> starts;
        core::Generator generator;
        std::uint64_t moves = 0;
        bool split = false;
    };

    void begin() {
        state_->generator = scrambled(plan_.seed);
        state_->moves = 0;
        if (plan_.split) learner_.split();
        state_->split = state_->split || plan_.split;
    }

    Plan plan_;
    Learner<layout> learner_;
    std::unique_ptr<State> state_ = std::make_unique<State>();
};

} // namespace train
