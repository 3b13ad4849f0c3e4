#pragma once

#include "engine/review/review.h"
#include "game/formats/game_file.h"
#include "store/puzzles.h"
#include "store/store.h"

namespace app {

// "My mistakes": each player's worst positions, met again until they are solved.
class Puzzles {
public:
    explicit Puzzles(store::Store& store) : store_(store) {}

    // From a review of a game that the player played by hand, or of a file that names nobody.
    // Returns how many are new. A store that takes no writes gets none.
    std::size_t collect(const store::Player& player, const game::Record& record,
                        const engine::Review& review);

    std::vector<store::Puzzle> queue(const store::Player& player);

    // A puzzle is retired when it is solved; once missed, when it is solved twice in a row.
    void record_answer(store::Puzzle puzzle, engine::Grade grade);

private:
    store::Store& store_;
};

} // namespace app
