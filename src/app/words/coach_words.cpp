#include "app/words/coach_words.h"

#include "app/words/labels.h"
#include "game/notation.h"

namespace app {
namespace {

using coach::Grade;
using core::Direction;
using text::tr;

std::string quality_of(Grade grade) {
    switch (grade) {
    case Grade::good: return tr("close");
    case Grade::inaccuracy: return tr("weaker");
    case Grade::mistake: return tr("poor");
    case Grade::blunder: return tr("bad");
    default: return tr("best");
    }
}

std::string personal_headline(const coach::Hint& hint, const std::vector<Direction>& moves) {
    const std::string best = direction_label(moves[0]);
    const std::string chance = percent_text(*hint.advice.chances[moves[0]]);
    const std::string aim = game::tile_text(hint.advice.target);
    std::string first = tr("{move}: {chance} to make {tile}.", best, chance, aim);
    const std::size_t close = hint.close_moves();
    if (close == 1) return first;
    if (close == moves.size())
        return sentences({first, tr("The moves are close; {move} is the weakest.",
                                    direction_label(moves.back()))});
    return sentences({first, tr("{second} is close, but avoid {worst}.", direction_label(moves[1]),
                                direction_label(moves.back()))});
}

} // namespace

std::string headline(const coach::Hint& hint) {
    const engine::Advice& advice = hint.advice;
    const std::vector<Direction> moves = hint.ranking();
    if (moves.empty()) return tr("No move is possible.");
    const std::string best = direction_label(moves[0]);
    if (advice.precision == engine::Precision::unknown)
        return moves.size() == 1 ? tr("{move} is the only move.", best)
                                 : tr("{move} looks best.", best);
    const std::string target = game::tile_text(advice.target);
    if (moves.size() == 1)
        return tr("{move} is the only move: {chance} to make {tile}.", best,
                  percent_text(*advice.chances[moves[0]]), target);
    if (advice.is_personal()) return personal_headline(hint, moves);
    if (hint.close_moves() == moves.size())
        return tr("Any move will do for {tile}. {move} is tidiest.", target, best);
    constexpr double long_odds = 0.01;
    if (*advice.chances[moves[0]] < long_odds)
        return tr("{tile} is a long way off. {move} plays on best.", target, best);
    return tr("{best} {best_chance}, {second} {second_chance} to make {tile}.", best,
              percent_text(*advice.chances[moves[0]]), direction_label(moves[1]),
              percent_text(*advice.chances[moves[1]]), target);
}

std::string reason_text(const coach::Hint& hint) {
    return explanation_text(hint.explanation);
}

std::string whose_chances(core::Exponent aim) {
    return tr("Chances are for a player who makes {tile} in half of their games, playing on alone.",
              game::tile_text(aim));
}

std::vector<MoveRow> move_rows(const coach::Hint& hint) {
    std::vector<MoveRow> rows;
    for (const Direction move : hint.ranking()) {
        const coach::GradedMove graded = hint.grade(move);
        // Without chances, a mistake's bar is about half as long as the best move's.
        const double bar =
            coach::engine_grade_limits[2] / (coach::engine_grade_limits[2] + graded.loss);
        const std::optional<double> chance = hint.advice.chances[move];
        rows.push_back({move, chance ? percent_text(*chance) : quality_of(graded.grade),
                        chance.value_or(bar), graded.grade});
    }
    return rows;
}

std::string grade_label(Grade grade) {
    constexpr std::array labels{IN_CONTEXT("grade", "Best"),       IN_CONTEXT("grade", "Good"),
                                IN_CONTEXT("grade", "Inaccuracy"), IN_CONTEXT("grade", "Mistake"),
                                IN_CONTEXT("grade", "Blunder"),    IN_CONTEXT("grade", "Forced")};
    return tr(labels[static_cast<std::size_t>(grade)]);
}

std::string judgement(const coach::GradedMove& move) {
    const std::string grade = grade_label(move.grade);
    const std::string target = game::tile_text(move.target);
    const bool bettered = move.grade != Grade::best && move.grade != Grade::forced;
    if (move.precision == engine::Precision::unknown)
        return bettered ? tr("{grade}: {played}, but {best} looks better.", grade,
                             direction_label(move.played), direction_label(move.best))
                        : tr("{grade}: {played}.", grade, direction_label(move.played));
    const std::string played = direction_label(move.played);
    const std::string best = direction_label(move.best);
    const std::string chance = percent_text(*move.chance(move.played));
    const std::string best_chance = percent_text(*move.chance(move.best));
    if (!bettered)
        return tr("{grade}: {played} {chance} to make {tile}.", grade, played, chance, target);
    if (chance == best_chance)
        return tr("{grade}: {played} {chance} to make {tile}. {best} is tidier.", grade, played,
                  chance, target, best);
    return tr("{grade}: {played} {chance}, but {best} {best_chance} to make {tile}.", grade, played,
              chance, best, best_chance, target);
}

std::vector<GradeMeaning> grade_legend(const coach::GradeLimits& limits) {
    const auto up_to = [&](std::size_t grade) {
        return tr("gives up {chance} at most", percent_text(limits[grade]));
    };
    return {{Grade::best, tr("the coach's move")}, {Grade::good, up_to(1)},
            {Grade::inaccuracy, up_to(2)},         {Grade::mistake, up_to(3)},
            {Grade::blunder, tr("gives up more")}, {Grade::forced, tr("the only move")}};
}

} // namespace app
