#include "self_play.h"

#include "core/spawn.h"
#include "engine/downgrade.h"

#include <algorithm>
#include <limits>

namespace train {
namespace {

constexpr float lambda = 0.5F;
constexpr std::size_t shortest_restarted_episode = 20;
constexpr std::size_t prefetch_distance = 2;

// Or 32768: the two exponents whose three high bits are set.
constexpr bool holds_16384(engine::Packed board) {
    return (board & board >> 1 & board >> 2 & 0x2222222222222222) != 0;
}

} // namespace

Progress SelfPlay::train(std::uint64_t moves, float rate) {
    Progress progress;
    for (std::uint64_t played = 0; played < moves;) {
        play_episode(with_spawn(0));
        count_game(progress);
        // Restarting from the middle of each episode spends the effort on the late game.
        while (true) {
            learn_episode(rate);
            played += episode_.size();
            if (episode_.size() < shortest_restarted_episode) break;
            play_episode(episode_[episode_.size() / 2].board);
        }
    }
    return progress;
}

engine::Packed SelfPlay::with_spawn(engine::Packed board) {
    engine::Packed empties = engine::empty_cells(board);
    for (auto skip = core::draw(generator_) % static_cast<unsigned>(std::popcount(empties));
         skip > 0; --skip)
        empties &= empties - 1;
    const engine::Packed tile = core::draw(generator_) % 100 < core::classic_four_chance ? 2 : 1;
    return board | tile << std::countr_zero(empties);
}

void SelfPlay::play_episode(engine::Packed afterstate) {
    const engine::RowTable& rows = engine::RowTable::instance();
    episode_.clear();
    while (true) {
        if (downgrade_ && holds_16384(afterstate))
            afterstate = engine::pack(engine::downgraded(engine::unpack(afterstate)));
        const engine::Packed board = with_spawn(afterstate);
        engine::PackedSlide best;
        float best_value = std::numeric_limits<float>::lowest();
        for (const engine::PackedSlide& slide : rows.slides(board)) {
            if (slide.board == board) continue;
            const float value = static_cast<float>(slide.points) + learner_.value(slide.board);
            if (value > best_value) {
                best_value = value;
                best = slide;
            }
        }
        if (best.board == 0) return;
        episode_.push_back(best);
        afterstate = best.board;
    }
}

void SelfPlay::learn_episode(float rate) {
    float target = 0;
    for (std::size_t move = episode_.size(); move-- > 0;) {
        if (move >= prefetch_distance) learner_.prefetch(episode_[move - prefetch_distance].board);
        const float value = learner_.learn(episode_[move].board, target, rate);
        target = static_cast<float>(episode_[move].points) + lambda * target + (1 - lambda) * value;
    }
}

void SelfPlay::count_game(Progress& progress) const {
    ++progress.games;
    for (const engine::PackedSlide& slide : episode_)
        progress.total_score += static_cast<std::uint64_t>(slide.points);
    if (std::ranges::any_of(episode_, holds_16384, &engine::PackedSlide::board))
        ++progress.reached_16384;
}

} // namespace train
