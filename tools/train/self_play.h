#pragma once

#include "core/generator.h"
#include "learner.h"

#include <vector>

namespace train {

struct Progress {
    std::uint64_t games = 0;
    std::uint64_t total_score = 0;
    std::uint64_t reached_16384 = 0;
};

// Plays greedily by the learner's values, and teaches it each episode backwards.
class SelfPlay {
public:
    // Downgrading treats large tiles as the search does.
    SelfPlay(Learner& learner, std::uint64_t seed, bool downgrade)
        : learner_(learner), generator_{seed}, downgrade_(downgrade) {}

    // Trains for at least this many moves. Only games played from the opening count as progress.
    Progress train(std::uint64_t moves, float rate);

private:
    engine::Packed with_spawn(engine::Packed board);
    void play_episode(engine::Packed afterstate);
    void learn_episode(float rate);
    void count_game(Progress& progress) const;

    Learner& learner_;
    core::Generator generator_;
    bool downgrade_;
    std::vector<engine::PackedSlide> episode_;
};

} // namespace train
