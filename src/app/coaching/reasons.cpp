#include "app/coaching/reasons.h"

#include "core/slide.h"
#include "game/game.h"

#include <algorithm>

namespace app {
namespace {

using Kind = Reason::Kind;

// Smaller tiles are not worth a corner, or a remark.
constexpr core::Exponent notable_tile = 5;

bool in_corner(const core::Board& board, core::Exponent at_least) {
    const auto [rows, columns] = board.size;
    return std::ranges::any_of(std::array{0, columns - 1, (rows - 1) * columns, rows * columns - 1},
                               [&](int cell) { return board.cells[cell] >= at_least; });
}

template <typename Test>
double share_of_spawns(const core::Board& afterstate, int four_chance, Test holds) {
    int percent = 0;
    for (int cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        for (const core::Exponent tile : {1, 2}) {
            core::Board board = afterstate;
            board.cells[cell] = tile;
            if (afterstate.cells[cell] == 0 && holds(board))
                percent += tile == 2 ? four_chance : 100 - four_chance;
        }
    return percent / (100.0 * core::empty_count(afterstate));
}

bool can_be_forced_out(const core::Board& afterstate, int four_chance, core::Exponent tile) {
    const auto is_forced = [&](const core::Board& board) {
        return !core::is_stuck(board) &&
               std::ranges::none_of(core::directions, [&](core::Direction direction) {
                   const core::Slide slide = core::slide(board, direction);
                   return slide.moved && in_corner(slide.board, tile);
               });
    };
    return in_corner(afterstate, tile) && share_of_spawns(afterstate, four_chance, is_forced) > 0;
}

core::Exponent largest_merge(const core::Board& board, core::Direction direction) {
    const std::vector<core::Exponent> made = game::tiles_made(board, direction);
    return made.empty() ? 0 : made.front();
}

std::optional<Reason> corner_reason(const Comparison& moves, const core::Board& better,
                                    const core::Board& worse) {
    const core::Exponent largest = core::largest_tile(moves.board);
    if (largest < notable_tile || !in_corner(better, largest)) return std::nullopt;
    if (!in_corner(worse, largest))
        return in_corner(moves.board, largest)
                   ? Reason{Kind::leaves_corner, moves.worse, largest}
                   : Reason{Kind::takes_corner, moves.better, core::largest_tile(better)};
    if (core::largest_tile(worse) == largest &&
        can_be_forced_out(worse, moves.four_chance, largest) &&
        !can_be_forced_out(better, moves.four_chance, largest))
        return Reason{Kind::can_be_forced, moves.worse, largest};
    return std::nullopt;
}

} // namespace

double locking_share(const core::Board& afterstate, int four_chance) {
    return core::empty_count(afterstate) == 1
               ? share_of_spawns(afterstate, four_chance, core::is_stuck)
               : 0;
}

std::optional<Reason> reason_for(const Comparison& comparison) {
    const core::Board better = core::slide(comparison.board, comparison.better).board;
    const core::Board worse = core::slide(comparison.board, comparison.worse).board;
    if (core::largest_tile(better) >= comparison.target)
        return Reason{Kind::makes_target, comparison.better, comparison.target};
    if (const double share = locking_share(worse, comparison.four_chance);
        share > locking_share(better, comparison.four_chance))
        return Reason{Kind::can_lock, comparison.worse, 0, share};
    if (const std::optional<Reason> reason = corner_reason(comparison, better, worse);
        reason && in_corner(better, reason->tile))
        return reason;
    if (const core::Exponent made = largest_merge(comparison.board, comparison.better);
        made >= notable_tile && made > largest_merge(comparison.board, comparison.worse))
        return Reason{Kind::merges, comparison.better, made};
    constexpr int crowded = 3;
    if (const int more = core::empty_count(better) - core::empty_count(worse);
        more > 0 && core::empty_count(worse) <= crowded)
        return Reason{Kind::leaves_room, comparison.better, 0, 0, more};
    return std::nullopt;
}

std::optional<Reason> reason_for(const core::Board& board, int four_chance,
                                 const engine::Advice& advice) {
    std::optional<Reason> weightiest;
    for (const core::Direction other : core::directions) {
        if (!advice.values[other]) continue;
        if (other != advice.best && advice.values[other] == advice.values[*advice.best]) continue;
        const auto reason = reason_for({board, four_chance, advice.target, *advice.best, other});
        // More room than some other move is no reason to prefer this one to all.
        if (reason && reason->kind != Kind::leaves_room &&
            (!weightiest || reason->kind < weightiest->kind))
            weightiest = reason;
    }
    return weightiest;
}

} // namespace app
