#include "engine/review/review.h"

#include "text/translate.h"

namespace engine {
namespace {

// The largest loss that still earns best, good, inaccuracy and mistake.
constexpr std::array grade_limits{0.0, 0.004, 0.02, 0.1};

// A move that gives up this much is half accurate.
constexpr double half_accurate_loss = 0.002;

double accuracy_of(const std::vector<GradedMove>& moves) {
    double total = 0;
    std::size_t counted = 0;
    for (const GradedMove& move : moves) {
        if (move.grade == Grade::forced) continue;
        total += half_accurate_loss / (half_accurate_loss + move.loss);
        ++counted;
    }
    return counted == 0 ? 100 : 100 * total / static_cast<double>(counted);
}

} // namespace

const char* grade_name(Grade grade) {
    using text::translatable;
    constexpr std::array names{translatable("best"),       translatable("good"),
                               translatable("inaccuracy"), translatable("mistake"),
                               translatable("blunder"),    translatable("forced")};
    return names[static_cast<std::size_t>(grade)];
}

std::size_t Review::count(Grade grade) const {
    return static_cast<std::size_t>(std::ranges::count(moves, grade, &GradedMove::grade));
}

std::vector<GradedMove> Review::worst(std::size_t most) const {
    std::vector<GradedMove> errors;
    for (const GradedMove& move : moves)
        if (move.grade > Grade::good && move.grade != Grade::forced) errors.push_back(move);
    std::ranges::stable_sort(errors, std::greater{}, &GradedMove::loss);
    errors.resize(std::min(errors.size(), most));
    return errors;
}

GradedMove grade_move(const Advice& advice, core::Direction played) {
    GradedMove move{0, played, advice.best.value_or(played), Grade::forced, 0, advice};
    if (std::ranges::count(advice.values.slots, std::optional<double>()) >= 3) return move;
    const double best_value = *advice.values[move.best];
    if (advice.kind != Chances::unknown)
        move.loss = std::max(*advice.chances[move.best] - *advice.chances[played], 0.0);
    else if (best_value > 0)
        move.loss = 1 - *advice.values[played] / best_value;
    move.grade = static_cast<Grade>(
        std::ranges::count_if(grade_limits, [&](double limit) { return move.loss > limit; }));
    return move;
}

Review review_game(const game::Game& game, Level level, const Crew& crew,
                   std::atomic<std::size_t>& done) {
    // On a solved board, moves in a row share most of their work.
    constexpr std::size_t run = 32;
    Review review{std::vector<GradedMove>(game.cursor())};
    share_out(crew, game.cursor(), run, [&](Coach& coach, std::size_t index) {
        const Advice advice = coach.advise({game.position_after(index).board, game.rules(), level});
        review.moves[index] = grade_move(advice, game.steps()[index].direction);
        review.moves[index].number = index + 1;
        ++done;
    });
    review.accuracy = accuracy_of(review.moves);
    return review;
}

int usual_review_threads() {
    return std::min(processor_count(), 4);
}

} // namespace engine
