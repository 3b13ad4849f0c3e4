#pragma once

#include "coach/personal/personal_network.h"
#include "plan.h"
#include "starts.h"

namespace train {

// Teaches an aim's network how often the model player misses the aim.
template <core::Exponent aim>
class PersonalRun {
public:
    explicit PersonalRun(Plan plan) : plan_(std::move(plan)), generator_(scrambled(plan_.seed)) {}

    [[nodiscard]] std::string weights_file() const { return learner_.weights_file(); }
    [[nodiscard]] std::uint64_t moves() const { return moves_; }
    [[nodiscard]] bool finished() const { return moves_ >= plan_.total_moves(); }

    // Returns the share of whole games that made the aim.
    double advance(std::uint64_t more_moves) {
        double games = 0;
        double made = 0;
        for (const std::uint64_t until = moves_ + more_moves; moves_ < until && !finished();) {
            const float rate = plan_.rate.at(plan_.progress_after(moves_));
            play(game_, with_spawn({}, 4, generator_), 0, SIZE_MAX);
            ++games;
            made += game_.back().chosen_miss == 0 ? 1 : 0;
            // People reach boards that the model player avoids, so random moves branch off.
            for (std::size_t count = game_.size() / moves_per_branch + 1; count > 0; --count) {
                const Afterstate start = game_[core::draw(generator_) % game_.size()].afterstate;
                const std::size_t random_moves = 1 + std::countr_zero(core::draw(generator_));
                play(branch_, start, random_moves, random_moves + branch_length);
                learn(branch_, rate);
            }
            learn(game_, rate);
        }
        return made / games;
    }

private:
    using AimLearner = Learner<coach::personal_layout<aim>>;

    static constexpr std::size_t moves_per_branch = 20;
    static constexpr std::size_t branch_length = 20; // after its random moves
    // A target is this share of the next board's target, and the rest is that board's own value.
    static constexpr float lambda = 0.85F;

    struct Step {
        Afterstate afterstate;
        float next_miss;   // the chance of a miss after the spawn, over the model player's moves
        float chosen_miss; // the same after the move that was played
        bool random;       // that move was not the model player's
    };

    void play(std::vector<Step>& steps, Afterstate afterstate, std::size_t random_moves,
              std::size_t most_moves) {
        steps.clear();
        while (steps.size() < most_moves) {
            const Afterstate position = with_spawn(afterstate, 4, generator_);
            const coach::Candidates candidates =
                coach::model_candidates(position.board, position.sum, aim);
            const coach::Misses misses = coach::misses_of(candidates, learner_.network());
            const bool random = steps.size() < random_moves;
            Step& step = steps.emplace_back(
                Step{afterstate, as_share(coach::mean_miss(candidates, misses)), 1, random});
            if (candidates.count == 0) return;
            const std::size_t move =
                random ? core::draw(generator_) % candidates.count : candidates.pick(generator_);
            step.chosen_miss = as_share(misses[move]);
            if (misses[move] == 0) return;
            afterstate = {candidates.afterstates[move], position.sum,
                          coach::given_steps(candidates.risk_steps[move])};
        }
    }

    // Goes backwards, so that each board is corrected by what the next one has just learnt.
    void learn(const std::vector<Step>& steps, float rate) {
        std::array<typename AimLearner::Selection, 2> selections; // NOLINT(*-member-init)
        learner_.select(steps.back().afterstate, selections[(steps.size() - 1) % 2]);
        float later = steps.back().chosen_miss;
        for (std::size_t move = steps.size(); move-- > 0;) {
            const Step& step = steps[move];
            if (move > 0) learner_.select(steps[move - 1].afterstate, selections[(move - 1) % 2]);
            // Starting from the mean over all moves takes the noise of the choice out of the
            // target.
            const float target = step.next_miss + (step.random ? 0 : later - step.chosen_miss);
            const float miss = learner_.learn(selections[move % 2], target, rate);
            later = lambda * target + (1 - lambda) * miss;
        }
        moves_ += steps.size();
    }

    Plan plan_;
    core::Generator generator_;
    AimLearner learner_;
    std::uint64_t moves_ = 0;
    std::vector<Step> game_, branch_;
};

} // namespace train
