#pragma once

#include "app/coaching/lessons.h"
#include "app/open_games.h"
#include "store/practice.h"

namespace app {

// What the current player practises: the queue of puzzles, the finished lessons and the board that
// was last set up. None of it touches the games or the leaderboards.
class Practice {
public:
    Practice(store::Store& store, const OpenGames& open_games)
        : store_(store), open_games_(open_games) {}

    // The next one first.
    std::vector<store::Puzzle> puzzles(std::optional<Theme> theme = {});
    void add_puzzles(const std::vector<store::Puzzle>& puzzles, store::QueueEnd end);

    // A puzzle is retired when it is solved; once missed, when it is solved twice in a row.
    void record_answer(store::Puzzle puzzle, bool solved);

    std::set<std::string> lessons_done();
    void finish_lesson(const Lesson& lesson);

    // Null when all are done.
    const Lesson* next_lesson();

    std::optional<store::SetUp> set_up();
    void keep_set_up(const store::SetUp& set_up);

private:
    [[nodiscard]] store::PlayerId player() const { return open_games_.player().id; }

    store::Store& store_;
    const OpenGames& open_games_;
};

} // namespace app
