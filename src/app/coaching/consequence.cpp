#include "app/coaching/consequence.h"

#include "core/slide.h"
#include "engine/personal/model_player.h"
#include "engine/personal/personal_advice.h"

#include <cmath>

namespace app {
namespace {

constexpr int tries = 300;

// In how many of the tries each thing happened.
struct Tally {
    int game_ends = 0;
    int corner_lost = 0;
    int board_fills = 0;
    std::array<int, engine::largest_aim + 1> tile_made{};
};

Tally play_on(const Comparison& moves, core::Direction first, int length) {
    const core::Exponent largest = core::largest_tile(moves.board);
    Tally tally;
    for (std::uint64_t seed = 0; seed < tries; ++seed) {
        core::Generator generator{seed};
        core::Board board = moves.board;
        bool corner_lost = false;
        bool filled = false;
        std::uint64_t made = 0;
        std::optional<core::Direction> move = first;
        for (int count = 0; count < length && move && core::largest_tile(board) < moves.target;
             ++count) {
            for (const core::Exponent tile : game::tiles_made(board, *move))
                made |= core::tile_value(tile);
            board = core::slide(board, *move).board;
            core::add_spawn(board, moves.rules.four_chance, generator);
            corner_lost = corner_lost || !in_corner(board, largest);
            filled = filled || core::empty_count(board) == 0;
            move = engine::model_move(board, moves.target, generator);
        }
        tally.game_ends += core::is_stuck(board) ? 1 : 0;
        tally.corner_lost += corner_lost ? 1 : 0;
        tally.board_fills += filled ? 1 : 0;
        for (std::size_t tile = 0; tile < tally.tile_made.size(); ++tile)
            tally.tile_made[tile] += static_cast<int>(made >> tile & 1);
    }
    return tally;
}

} // namespace

std::optional<Consequence> consequence_of(const Comparison& moves) {
    using enum Consequence::Kind;
    const core::Exponent largest = core::largest_tile(moves.board);
    for (const int length : {10, 30}) {
        const Tally better = play_on(moves, moves.better, length);
        const Tally worse = play_on(moves, moves.worse, length);
        std::optional<Consequence> clearest;
        // In standard errors. Chance alone seldom gives three.
        double clearness = 3;
        const auto consider = [&](Consequence::Kind kind, core::Exponent tile, double after_better,
                                  double after_worse) {
            const double gap =
                kind == tile_made ? after_better - after_worse : after_worse - after_better;
            const double both = after_better + after_worse;
            const double error = std::sqrt(both * (1 - both / (2 * tries)));
            if (gap <= clearness * error) return;
            clearness = gap / error;
            clearest = {kind, tile, length, after_better / tries, after_worse / tries};
        };
        consider(game_ends, 0, better.game_ends, worse.game_ends);
        if (in_corner(moves.board, largest))
            consider(corner_lost, largest, better.corner_lost, worse.corner_lost);
        consider(board_fills, 0, better.board_fills, worse.board_fills);
        constexpr core::Exponent smallest_worth_naming = 5;
        for (core::Exponent tile = smallest_worth_naming; tile <= moves.target; ++tile)
            consider(tile_made, tile, better.tile_made[tile], worse.tile_made[tile]);
        if (clearest) return clearest;
    }
    return std::nullopt;
}

game::Game continuation(const core::Board& board, core::Direction move, core::Exponent aim) {
    constexpr std::size_t length = 8;
    game::Game game({{}, board, core::tile_sum(board), game::Opening::chosen, std::nullopt});
    game.play(move, 0);
    while (game.cursor() < length) {
        const auto advice = engine::personal_advice(game.board(), game.rules(), aim);
        if (!advice) break;
        game.play(advice->best, 0);
    }
    return game;
}

} // namespace app
