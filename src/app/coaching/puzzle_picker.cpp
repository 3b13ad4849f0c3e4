#include "app/coaching/puzzle_picker.h"

#include "app/coaching/aim.h"
#include "engine/personal/model_player.h"

namespace app {
namespace {

// So that a player who finds the answer is never told that another move was about as good.
bool has_clear_answer(const engine::GradedMove& move) {
    constexpr double margin = 1.5 * close_chances;
    return std::ranges::all_of(core::directions, [&](core::Direction other) {
        return other == move.best ||
               move.chance(other).value_or(0) <= *move.chance(move.best) - margin;
    });
}

// Makes it the review of a player who always chose the second-best move.
void assume_second_best(PersonalReview& review) {
    constexpr std::uint32_t opening_moves = 40;
    for (engine::GradedMove& move : review.graded.moves) {
        std::array ranked = core::directions;
        std::ranges::stable_sort(ranked, std::greater{},
                                 [&](core::Direction direction) { return move.chance(direction); });
        if (!move.chance(ranked[1]) || move.number < opening_moves) continue;
        move.played = ranked[1];
        move.loss = static_cast<float>(*move.chance(ranked[0]) - *move.chance(ranked[1]));
        move.grade = move.loss > personal_grade_limits(review.aim)[1] ? engine::Grade::inaccuracy
                                                                      : engine::Grade::good;
    }
}

bool is_roomy(const core::Board& board) {
    return core::empty_count(board) >= 3;
}

} // namespace

game::Game model_game(core::Exponent aim, core::Generator& generator) {
    game::Game game(game::dealt_setup({}, core::draw(generator)));
    while (core::largest_tile(game.board()) < aim) {
        const std::optional<core::Direction> move =
            engine::model_move(game.board(), aim, generator);
        if (!move) break;
        game.play(*move, 0);
    }
    return game;
}

std::vector<store::Puzzle> pick_puzzles(const game::Game& game, const PersonalReview& review,
                                        std::optional<Theme> theme) {
    constexpr std::size_t most = 4;
    constexpr std::int64_t shortest_gap = 25;
    std::vector<store::Puzzle> puzzles;
    std::vector<std::int64_t> numbers;
    const auto pick = [&](bool roomy) {
        for (const engine::GradedMove& move : review.graded.worst(review.graded.moves.size())) {
            const core::Board board = game.position_after(move.number - 1).board;
            if (is_roomy(board) != roomy || !has_clear_answer(move) ||
                std::ranges::any_of(numbers, [&](std::int64_t number) {
                    return std::abs(number - move.number) < shortest_gap;
                }))
                continue;
            const std::optional<Reason> reason = reason_against(board, game.rules(), move);
            if (!reason || reason->theme() != theme.value_or(reason->theme())) continue;
            puzzles.push_back({{game.rules(), board}, review.aim, move.played});
            numbers.push_back(move.number);
            return true;
        }
        return false;
    };
    // Making room is the one theme that needs a crowded board.
    if (theme == Theme::room) pick(false);
    // Each crowded board follows a roomy one.
    while (puzzles.size() < most && pick(true))
        if (puzzles.size() < most) pick(false);
    return puzzles;
}

std::vector<store::Puzzle> model_puzzles(core::Exponent aim, std::optional<Theme> theme,
                                         std::size_t count, std::uint64_t seed,
                                         const engine::Cancellation& cancellation) {
    constexpr int most_games = 200;
    core::Generator generator{seed};
    std::vector<store::Puzzle> puzzles;
    for (int games = 0; games < most_games && puzzles.size() < count; ++games) {
        cancellation.check();
        const game::Game game = model_game(aim, generator);
        std::optional<PersonalReview> review = review_personally(game, aim);
        if (!review) continue;
        // The model player's own mistakes are too few on the rarer themes.
        if (theme) assume_second_best(*review);
        // It errs most once its board is a wreck, and there is little to learn from those.
        std::erase_if(review->graded.moves, [&](const engine::GradedMove& move) {
            return !engine::is_error(move.grade) ||
                   !home_row(game.position_after(move.number - 1).board);
        });
        std::ranges::copy(pick_puzzles(game, *review, theme), std::back_inserter(puzzles));
    }
    return puzzles;
}

Question question_of(const store::Puzzle& puzzle) {
    const auto& [rules, board] = puzzle.position;
    return {{board, rules, engine::usual_review_level},
            puzzle.aim ? puzzle.aim : aim_for(AimChoice::automatic, board),
            puzzle.wrong_move};
}

std::optional<Theme> theme_of(const store::Puzzle& puzzle) {
    const auto& [rules, board] = puzzle.position;
    const auto advice = personal_advice_on(board, rules, puzzle.aim);
    if (!advice || !advice->chances[*puzzle.wrong_move]) return std::nullopt;
    const auto reason =
        reason_against(board, rules, grade_personally(board, *advice, *puzzle.wrong_move));
    return reason ? std::optional(reason->theme()) : std::nullopt;
}

} // namespace app
