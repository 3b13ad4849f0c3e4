#include "coach/practice/puzzles.h"

#include "coach/personal/model_player.h"
#include "coach/personal/personal_advice.h"

namespace coach {
namespace {

// So that there is a real choice, and a player who finds the answer is never told that another move
// was about as good.
bool has_clear_answer(const GradedMove& move) {
    constexpr double margin = 1.5 * close_chances;
    int others = 0;
    for (const core::Direction other : core::directions) {
        if (other == move.best || !move.chance(other)) continue;
        if (*move.chance(other) > *move.chance(move.best) - margin) return false;
        ++others;
    }
    return others >= 2;
}

// An answer that gives up the corner or the edge goes against the course, and is too hard to find.
bool can_be_reasoned_out(const core::Board& board, const GradedMove& move,
                         const std::optional<Reason>& reason) {
    const core::Exponent largest = core::largest_tile(board);
    return reason && reason->clear && reason->broken_rule == BrokenRule::none &&
           (!in_corner(board, largest) || in_corner(core::slide(board, move.best).board, largest));
}

// Makes it the review of a player who went wrong on this topic wherever that was possible.
void assume_errors_on(Topic topic, const game::Game& game, Review& review) {
    review.reasons.clear();
    for (GradedMove& move : review.moves) {
        if (!has_clear_answer(move)) continue;
        const core::Board board = game.position_after(move.number - 1).board;
        for (const core::Direction worse : core::directions) {
            const Comparison moves{board, {}, move.target, move.best, worse};
            if (worse == move.best || !move.chance(worse) ||
                std::ranges::count(facts_between(moves), topic, &Fact::topic) == 0)
                continue;
            const double loss = *move.chance(move.best) - *move.chance(worse);
            const std::optional<Reason> reason = personal_reason(moves);
            if (!reason || reason->topic() != topic ||
                loss <= personal_grade_limits(move.target)[1])
                continue;
            move.played = worse;
            move.loss = static_cast<float>(loss);
            move.grade = Grade::inaccuracy;
            review.reasons.insert_or_assign(move.number, *reason);
        }
    }
}

bool is_roomy(const core::Board& board) {
    return core::empty_count(board) >= 3;
}

} // namespace

game::Game model_game(core::Exponent aim, core::Generator& generator) {
    game::Game game(game::dealt_setup({}, core::draw(generator)));
    while (core::largest_tile(game.board()) < aim) {
        const std::optional<core::Direction> move = model_move(game.board(), aim, generator);
        if (!move) break;
        game.play(*move, 0);
    }
    return game;
}

std::vector<game::Puzzle> pick_puzzles(const game::Game& game, const Review& review,
                                       std::optional<Topic> topic) {
    constexpr std::size_t most = 4;
    constexpr std::int64_t shortest_gap = 25;
    std::vector<game::Puzzle> puzzles;
    std::vector<std::int64_t> numbers;
    const auto pick = [&](bool roomy) {
        for (const GradedMove& move : review.worst(review.moves.size())) {
            const core::Board board = game.position_after(move.number - 1).board;
            if (is_roomy(board) != roomy || !has_clear_answer(move) ||
                std::ranges::any_of(numbers, [&](std::int64_t number) {
                    return std::abs(number - move.number) < shortest_gap;
                }))
                continue;
            const std::optional<Reason> reason = review.reason_at(move.number);
            if (!can_be_reasoned_out(board, move, reason) ||
                (topic ? reason->topic() != topic : !reason->instructive))
                continue;
            puzzles.push_back({{game.rules(), board}, *review.aim, move.played});
            numbers.push_back(move.number);
            return true;
        }
        return false;
    };
    // Some topics come up mostly on crowded boards.
    if (topic) pick(false);
    // Each crowded board follows a roomy one.
    while (puzzles.size() < most && pick(true))
        if (puzzles.size() < most) pick(false);
    return puzzles;
}

std::vector<game::Puzzle> model_puzzles(core::Exponent aim, std::optional<Topic> topic,
                                        std::size_t count, std::uint64_t seed,
                                        const engine::Cancellation& cancellation) {
    constexpr int most_games = 200;
    core::Generator generator{seed};
    std::vector<game::Puzzle> puzzles;
    for (int games = 0; games < most_games && puzzles.size() < count; ++games) {
        cancellation.check();
        const game::Game game = model_game(aim, generator);
        Review review = review_up_to_aim(game, aim);
        // The model player's own mistakes are too few on the rarer topics.
        if (topic) assume_errors_on(*topic, game, review);
        // Most of its errors come after it has lost its corner, and those teach little.
        if (topic != Topic::edge && topic != Topic::unjam && topic != Topic::corner)
            std::erase_if(review.moves, [&](const GradedMove& move) {
                return !is_error(move.grade) ||
                       !home_row(game.position_after(move.number - 1).board);
            });
        std::ranges::copy(pick_puzzles(game, review, topic), std::back_inserter(puzzles));
    }
    return puzzles;
}

HintRequest request_of(const game::Puzzle& puzzle) {
    const auto& [rules, board] = puzzle.position;
    return {{board, rules, usual_review_level}, puzzle.aim, puzzle.wrong_move};
}

std::optional<Topic> topic_of(const game::Puzzle& puzzle) {
    const auto& [rules, board] = puzzle.position;
    const auto advice = personal_advice(board, rules, puzzle.aim);
    if (!advice || !puzzle.wrong_move || !advice->chances[*puzzle.wrong_move]) return std::nullopt;
    const auto reason =
        reason_against(board, rules, grade_move(board, *advice, *puzzle.wrong_move));
    return reason ? std::optional(reason->topic()) : std::nullopt;
}

bool count_answer(game::Puzzle& puzzle, bool solved) {
    puzzle.solved = solved ? puzzle.solved + 1 : 0;
    puzzle.missed += solved ? 0 : 1;
    return puzzle.solved >= (puzzle.missed > 0 ? 2 : 1);
}

} // namespace coach
