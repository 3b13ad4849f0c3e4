#pragma once

#include "coach/review.h"
#include "engine/bench.h"
#include "support/helpers.h"

namespace testing {

// Shared by the tests that have no cache of their own in mind.
inline engine::Solutions& solutions() {
    static engine::Solutions shared;
    return shared;
}

inline engine::Question question_on(std::string_view written,
                                    engine::Level level = engine::Level::fast,
                                    int four_chance = core::classic_four_chance) {
    const core::Board board = game::parse_board(written);
    return {board, {board.size, four_chance, game::default_goal(board.size)}, level};
}

inline engine::Advice advice_on(const engine::Question& question) {
    return engine::Engine(solutions()).advise(question);
}

inline engine::BenchResult bench(const engine::BenchPlan& plan, int threads = 2) {
    return engine::run_bench(plan, {solutions(), {}, threads});
}

// By the engine, unless it is given a start.
inline coach::Review reviewed(const game::Game& game, int threads = 2,
                              const coach::Review& start = {}) {
    return coach::completed(start, game, engine::Level::instant, {solutions(), {}, threads});
}

// Follows the hints until the game is over or has this many moves.
inline game::Game coached(game::Game game, std::size_t moves, engine::Level level) {
    engine::Engine engine(solutions());
    while (game.cursor() < moves && !game.over())
        game.play(present(engine.advise({game.board(), game.rules(), level}).best), 0);
    return game;
}

} // namespace testing
