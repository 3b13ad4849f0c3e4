#include "app/puzzles.h"

namespace app {

std::size_t Puzzles::collect(const store::Player& player, const game::Record& record,
                             const engine::Review& review) {
    constexpr std::size_t most_from_a_game = 5;
    std::vector<engine::GradedMove> worst = review.worst(most_from_a_game);
    if (worst.empty() || record.game.scripted ||
        (!record.player.empty() && record.player != player.name))
        return 0;
    // The last one added is met first.
    std::ranges::reverse(worst);
    try {
        return store_.write([&](store::Database& database) {
            return static_cast<std::size_t>(
                std::ranges::count_if(worst, [&](const engine::GradedMove& move) {
                    return store::add_puzzle(database, player.id, record.game.rules(),
                                             record.game.position_after(move.number - 1).board);
                }));
        });
    } catch (const store::Error&) {
        return 0;
    }
}

std::vector<store::Puzzle> Puzzles::queue(const store::Player& player) {
    return store_.read(
        [&](store::Database& database) { return store::queued_puzzles(database, player.id); });
}

void Puzzles::record_answer(store::Puzzle puzzle, engine::Grade grade) {
    const bool solved = !engine::is_error(grade);
    puzzle.solved = solved ? puzzle.solved + 1 : 0;
    puzzle.missed += solved ? 0 : 1;
    store_.write([&](store::Database& database) {
        store::requeue_puzzle(database, puzzle, puzzle.solved >= (puzzle.missed > 0 ? 2 : 1));
    });
}

} // namespace app
