#pragma once

#include "app/game_grader.h"
#include "app/practice.h"

namespace app {

// Keeps the player's queue of puzzles from running dry: first from their own latest games, and then
// from games of the model player. Both are searched on other threads.
class PuzzleSupply {
public:
    PuzzleSupply(Practice& practice, Records& records, GameGrader& grader,
                 std::optional<Theme> theme);
    ~PuzzleSupply() { cancellation_.request(); }
    PuzzleSupply(const PuzzleSupply&) = delete;
    PuzzleSupply& operator=(const PuzzleSupply&) = delete;

    void tick();
    [[nodiscard]] bool busy() const { return !own_games_.empty() || from_model_.valid(); }

    // The puzzle to ask now. Nothing while the queue is empty and more are coming.
    std::optional<store::Puzzle> next();

private:
    Practice& practice_;
    GameGrader& grader_;
    std::optional<Theme> theme_;
    core::Exponent aim_;
    std::vector<GameGrader::Request> own_games_;
    engine::Cancellation cancellation_;
    std::future<std::vector<store::Puzzle>> from_model_;
};

} // namespace app
