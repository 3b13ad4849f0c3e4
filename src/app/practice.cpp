#include "app/practice.h"

#include "app/coaching/puzzle_picker.h"

namespace app {

using store::Database;

std::vector<store::Puzzle> Practice::puzzles(std::optional<Theme> theme) {
    auto queue =
        store_.read([&](Database& database) { return store::queued_puzzles(database, player()); });
    if (theme)
        std::erase_if(queue,
                      [&](const store::Puzzle& puzzle) { return theme_of(puzzle) != theme; });
    return queue;
}

void Practice::add_puzzles(const std::vector<store::Puzzle>& puzzles, store::QueueEnd end) {
    store_.write([&](Database& database) {
        for (const store::Puzzle& puzzle : puzzles)
            store::add_puzzle(database, player(), puzzle, end);
    });
}

void Practice::record_answer(store::Puzzle puzzle, bool solved) {
    puzzle.solved = solved ? puzzle.solved + 1 : 0;
    puzzle.missed += solved ? 0 : 1;
    store_.write([&](Database& database) {
        store::requeue_puzzle(database, puzzle, puzzle.solved >= (puzzle.missed > 0 ? 2 : 1));
    });
}

std::set<std::string> Practice::lessons_done() {
    return store_.read([&](Database& database) { return store::lessons_done(database, player()); });
}

void Practice::finish_lesson(const Lesson& lesson) {
    store_.write(
        [&](Database& database) { store::add_lesson_done(database, player(), lesson.name); });
}

const Lesson* Practice::next_lesson() {
    const std::set<std::string> done = lessons_done();
    const auto found = std::ranges::find_if(
        lessons(), [&](const Lesson& lesson) { return !done.contains(lesson.name); });
    return found == lessons().end() ? nullptr : &*found;
}

std::optional<store::SetUp> Practice::set_up() {
    return store_.read([&](Database& database) { return store::set_up_of(database, player()); });
}

void Practice::keep_set_up(const store::SetUp& set_up) {
    store_.write([&](Database& database) { store::keep_set_up(database, player(), set_up); });
}

} // namespace app
