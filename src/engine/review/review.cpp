#include "engine/review/review.h"

#include "core/slide.h"

#include <cmath>

namespace engine {
namespace {

// The share of a chance that would be left after a hundred moves like these.
double accuracy_of(const std::vector<GradedMove>& moves) {
    double lost = 0;
    double choices = 0;
    for (const GradedMove& move : moves) {
        lost += move.loss;
        choices += move.grade == Grade::forced ? 0 : 1;
    }
    return choices == 0 ? 100 : 100 * std::pow(1 - lost / choices, 100);
}

// A rating counts untidiness, which costs little until the board is crowded.
double stand_in_loss(const core::Board& afterstate, double best_rating, double rating) {
    if (best_rating <= 0) return 0;
    const double filled =
        1 - (core::empty_count(afterstate) - 1.0) / core::cell_count(afterstate.size);
    return (1 - rating / best_rating) * std::pow(filled, 6);
}

} // namespace

const char* grade_name(Grade grade) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder", "forced"};
    return names[static_cast<std::size_t>(grade)];
}

std::size_t Review::count(Grade grade) const {
    return static_cast<std::size_t>(std::ranges::count(moves, grade, &GradedMove::grade));
}

std::vector<GradedMove> Review::worst(std::size_t most) const {
    std::vector<GradedMove> errors(std::min(most, moves.size()));
    std::ranges::partial_sort_copy(moves, errors, is_worse);
    std::erase_if(errors, [](const GradedMove& move) { return !is_error(move.grade); });
    return errors;
}

GradedMove grade_move(const core::Board& board, const Advice& advice, core::Direction played,
                      const GradeLimits& limits) {
    GradedMove move{0,           played,        advice.best.value_or(played),
                    Grade::best, advice.target, advice.precision};
    for (const core::Direction direction : core::directions)
        move.chances[core::index_of(direction)] =
            static_cast<float>(advice.chances[direction].value_or(-1));
    const core::Board after = core::slide(board, played).board;
    if (core::largest_tile(after) >= advice.target) return move;
    if (std::ranges::count(advice.values.slots, std::optional<double>()) >= 3) {
        move.grade = Grade::forced;
        return move;
    }
    const double best_value = *advice.values[move.best];
    double loss = advice.precision == Precision::unknown
                      ? stand_in_loss(after, best_value, *advice.values[played])
                      : std::max(*advice.chances[move.best] - *advice.chances[played], 0.0);
    // Finer than the solver's rounding.
    constexpr double nothing = 1e-7;
    if (loss < nothing) loss = 0;
    move.loss = static_cast<float>(loss);
    move.grade = static_cast<Grade>(
        std::ranges::count_if(limits, [&](double limit) { return loss > limit; }));
    // Where chances are only estimates, an equal one is not enough.
    if (move.grade == Grade::best && advice.precision != Precision::exact &&
        *advice.values[played] < best_value)
        move.grade = Grade::good;
    return move;
}

Review review_game(const game::Game& game, Level level, const Workers& workers,
                   std::atomic<std::size_t>& done) {
    // On a solved board, moves in a row share most of their work.
    constexpr std::size_t run = 32;
    Review review{std::vector<GradedMove>(game.cursor())};
    share_out(workers, game.cursor(), run, [&](Engine& engine, std::size_t index) {
        const core::Board board = game.position_after(index).board;
        review.moves[index] = grade_move(board, engine.advise({board, game.rules(), level}),
                                         game.steps()[index].direction);
        review.moves[index].number = static_cast<std::uint32_t>(index + 1);
        ++done;
    });
    review.accuracy = accuracy_of(review.moves);
    return review;
}

int usual_review_threads() {
    return std::min(processor_count(), 4);
}

} // namespace engine
