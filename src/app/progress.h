#pragma once

#include "app/game_grader.h"
#include "app/practice.h"

namespace app {

// How a player is getting on, by their latest finished, unaided games on the classic board.
struct Progress {
    // One game says little about skill.
    static constexpr std::size_t fewest_games_for_trend = 10;

    struct GameAccuracy {
        store::GameId id;
        double accuracy;
    };

    // A lesson if there is one, else puzzles on the theme, else a game.
    struct NextStep {
        const Lesson* lesson = nullptr;
        std::optional<Theme> theme{};
    };

    core::Exponent next_tile;
    std::size_t games = 0;        // those that the next tile goes by
    std::size_t games_made = 0;   // in which it was made
    std::size_t games_needed = 0; // until there is anything to show
    std::size_t games_needed_for_trend = 0;
    std::vector<GameAccuracy> trend{}; // for the next tile, the oldest first
    std::vector<ThemeCost> themes{};   // the costliest few, with their errors in all those games
    std::size_t games_graded = 0;
    NextStep next_step{};

    // The mean of the newer half of the trend, and of the older.
    [[nodiscard]] double recent_accuracy() const;
    [[nodiscard]] double earlier_accuracy() const;
};

// Has the grader start on the games. What needs grades is left out until it is done.
Progress progress_of(Records& records, Practice& practice, GameGrader& grader);

} // namespace app
