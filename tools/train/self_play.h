#pragma once

#include "disorder.h"
#include "starts.h"

#include <vector>

namespace train {

struct EpisodeSettings {
    float rate = 0;
    float horizon = 0; // in moves: a loss this far away counts for about a third
    float made_up_share = 0;
    int focus = 2;
    bool searched = false;   // learn from all spawns, not only the one that fell
    float disorder_risk = 0; // added to each move for each fault in the order of the large tiles
};

// How often greedy play got through a stage, by crowding.
struct Passes {
    std::array<std::uint64_t, engine::Layout::crowding_count> tried{}, passed{};
};

// Plays by the learner's risks, and teaches it each episode backwards.
template <const engine::Layout& layout>
class SelfPlay {
public:
    SelfPlay(Learner<layout>& learner, Starts<layout>& starts, core::Generator& generator)
        : learner_(learner), starts_(starts), generator_(generator) {}

    // Returns the count of moves played.
    std::size_t train_on_episode(const EpisodeSettings& settings, Passes& passes) {
        Passes uncounted;
        const float outcome =
            core::draw(generator_) % 2 == 0
                ? play(starts_.untidy(generator_), untidy_episode, settings, uncounted)
                : play(starts_.pick(settings.focus, settings.made_up_share, generator_),
                       longest_episode, settings, passes);
        const float kept = 1 - 1 / settings.horizon;
        // What the next position turned out to be worth, mixed with what it is now thought to be.
        float later = outcome;
        std::array<Selection, 2> selections; // NOLINT(*-member-init)
        const auto select = [&](std::size_t move) {
            learner_.select(episode_[move].afterstate, selections[move % selections.size()]);
        };
        select(length_ - 1);
        for (std::size_t move = length_; move-- > 0;) {
            const Step& step = episode_[move];
            if (move > 0) select(move - 1);
            float target = kept * (later - step.luck);
            target += (1 - target) * settings.disorder_risk * static_cast<float>(step.disorder);
            const float risk =
                learner_.learn(selections[move % selections.size()], target, settings.rate);
            later = 0.5F * target + 0.5F * risk;
        }
        return length_;
    }

private:
    using Selection = typename Learner<layout>::Selection;

    static constexpr int rows = layout.size.rows;
    static constexpr std::size_t longest_episode = 600;
    static constexpr std::size_t untidy_episode = 40;

    struct Step {
        Afterstate afterstate;
        float luck; // how much riskier the spawn that fell was than the average one
        int disorder;
    };
    struct Choice {
        engine::Packed afterstate = 0; // 0 when the game has ended, either way
        float risk = 1;
    };

    // The best move from each of these positions, which share a tile sum.
    void choose(std::span<const engine::Packed> positions, std::uint32_t sum,
                Choice* choices) const {
        std::array<engine::Packed, 64> legal; // NOLINT(*-member-init)
        std::array<int, 64> steps;            // NOLINT(*-member-init)
        std::array<std::size_t, 17> starts;   // NOLINT(*-member-init)
        std::size_t count = starts[0] = 0;
        for (std::size_t index = 0; index < positions.size(); ++index) {
            for (const engine::Packed slid : table_.slides(positions[index], rows)) {
                if (sum >> layout.final_tile != 0 && engine::holds(slid, layout.final_tile)) {
                    count = starts[index];
                    choices[index].risk = 0;
                    break;
                }
                legal[count] = slid;
                count += slid != positions[index] ? 1 : 0;
            }
            starts[index + 1] = count;
        }
        learner_.network().rate({legal.data(), count}, learner_.banks_for(sum), steps.data());
        for (std::size_t index = 0; index < positions.size(); ++index) {
            if (starts[index] == starts[index + 1]) continue;
            const int* best = std::min_element(&steps[starts[index]], &steps[starts[index + 1]]);
            choices[index] = {legal[best - steps.data()], as_share(engine::logistic(*best))};
        }
    }

    [[nodiscard]] float expected_risk(const Afterstate& afterstate) const {
        float total = 0;
        for (const unsigned tile : {1U, 2U}) {
            std::array<engine::Packed, 16> positions; // NOLINT(*-member-init)
            std::array<Choice, 16> choices;
            std::size_t count = 0;
            for (engine::Packed empties = engine::empty_cells(afterstate.board, rows); empties != 0;
                 empties &= empties - 1)
                positions[count++] = afterstate.board | tile * (empties & (~empties + 1));
            choose({positions.data(), count}, afterstate.sum + (1U << tile), choices.data());
            const int percent =
                tile == 2 ? core::classic_four_chance : 100 - core::classic_four_chance;
            for (std::size_t cell = 0; cell < count; ++cell)
                total += choices[cell].risk * percent / static_cast<float>(100 * count);
        }
        return total;
    }

    // Returns the risk that the episode ended with.
    float play(Afterstate afterstate, std::size_t most_moves, const EpisodeSettings& settings,
               Passes& passes) {
        std::uint32_t stage = layout.stage_of(afterstate.sum);
        Choice choice;
        for (length_ = 0; length_ < most_moves;) {
            Step& step = episode_[length_++];
            step.afterstate = afterstate;
            step.disorder = disorder_of(afterstate.board, rows, layout.large_tile + 2);
            const Afterstate position = with_spawn(afterstate, rows, generator_);
            choice = {};
            choose({&position.board, 1}, position.sum, &choice);
            step.luck = settings.searched ? choice.risk - expected_risk(afterstate) : 0;
            afterstate = {choice.afterstate, position.sum};
            const bool ended = choice.afterstate == 0;
            if (!ended && layout.stage_of(afterstate.sum) == stage) continue;
            ++passes.tried[layout.crowding_of(stage)];
            passes.passed[layout.crowding_of(stage)] += !ended || choice.risk == 0 ? 1 : 0;
            if (ended) break;
            stage = layout.stage_of(afterstate.sum);
            if (most_moves == longest_episode) starts_.remember(afterstate);
        }
        return choice.risk;
    }

    Learner<layout>& learner_;
    Starts<layout>& starts_;
    core::Generator& generator_;
    const engine::RowTable& table_ = engine::RowTable::instance();
    std::vector<Step> episode_{longest_episode};
    std::size_t length_ = 0;
};

} // namespace train
