#include "app/words/coach_words.h"

#include "app/words/labels.h"
#include "game/notation.h"

namespace app {
namespace {

using core::Direction;
using engine::Grade;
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

std::string personal_headline(const Hint& hint, const std::vector<Direction>& moves) {
    const std::string best = direction_label(moves[0]);
    const std::string chance = percent_text(*hint.advice().chances[moves[0]]);
    const std::string aim = game::tile_text(hint.advice().target);
    std::string first = tr("{}: {} to make {}.", best, chance, aim);
    const std::size_t close = hint.close_moves();
    if (close == 1) return first;
    if (close == moves.size())
        return sentences(
            {first, tr("The moves are close; {} is the weakest.", direction_label(moves.back()))});
    return sentences({first, tr("{} is close, but avoid {}.", direction_label(moves[1]),
                                direction_label(moves.back()))});
}

} // namespace

std::string with_chance(Direction move, std::optional<double> chance) {
    return tr(IN_CONTEXT("a move and its chance", "{} {}"), direction_label(move),
              percent_text(*chance));
}

std::string headline(const Hint& hint) {
    const engine::Advice& advice = hint.advice();
    const std::vector<Direction> moves = hint.ranking();
    if (moves.empty()) return tr("No move is possible.");
    const std::string best = direction_label(moves[0]);
    if (advice.precision == engine::Precision::unknown)
        return moves.size() == 1 ? tr("{} is the only move.", best) : tr("{} looks best.", best);
    const std::string target = game::tile_text(advice.target);
    if (moves.size() == 1)
        return tr("{} is the only move: {} to make {}.", best,
                  percent_text(*advice.chances[moves[0]]), target);
    if (hint.personal) return personal_headline(hint, moves);
    if (hint.close_moves() == moves.size())
        return tr("Any move will do for {}. {} is tidiest.", target, best);
    constexpr double long_odds = 0.01;
    if (*advice.chances[moves[0]] < long_odds)
        return tr("{} is a long way off. {} plays on best.", target, best);
    return tr("{}, {} to make {}.", with_chance(moves[0], advice.chances[moves[0]]),
              with_chance(moves[1], advice.chances[moves[1]]), target);
}

std::string reason_text(const Hint& hint) {
    if (hint.question.played || !hint.personal) return explanation_text(hint.explanation);
    if (!hint.explanation.reason && !hint.explanation.consequence) return {};
    return explanation_text(hint.explanation,
                            hint.close_moves() == 1 ? Naming::as_it : Naming::with_other);
}

std::string whose_chances(core::Exponent aim) {
    return tr("Chances are for a player who makes {} in half of their games, playing on alone.",
              game::tile_text(aim));
}

std::vector<MoveRow> move_rows(const Hint& hint) {
    std::vector<MoveRow> rows;
    for (const Direction move : hint.ranking()) {
        const engine::GradedMove graded = hint.grade(move);
        // Without chances, a mistake's bar is about half as long as the best move's.
        const double bar = engine::grade_limits[2] / (engine::grade_limits[2] + graded.loss);
        const std::optional<double> chance = hint.advice().chances[move];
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

std::string judgement(const engine::GradedMove& move) {
    const std::string grade = grade_label(move.grade);
    const std::string target = game::tile_text(move.target);
    const bool bettered = move.grade != Grade::best && move.grade != Grade::forced;
    if (move.precision == engine::Precision::unknown)
        return bettered ? tr("{}: {}, but {} looks better.", grade, direction_label(move.played),
                             direction_label(move.best))
                        : tr("{}: {}.", grade, direction_label(move.played));
    const std::string played = with_chance(move.played, move.chance(move.played));
    if (!bettered) return tr("{}: {} to make {}.", grade, played, target);
    if (percent_text(*move.chance(move.played)) == percent_text(*move.chance(move.best)))
        return tr("{}: {} to make {}. {} is tidier.", grade, played, target,
                  direction_label(move.best));
    return tr("{}: {}, but {} to make {}.", grade, played,
              with_chance(move.best, move.chance(move.best)), target);
}

std::vector<GradeMeaning> grade_legend(const engine::GradeLimits& limits) {
    const auto up_to = [&](std::size_t grade) {
        return tr("gives up {} at most", percent_text(limits[grade]));
    };
    return {{Grade::best, tr("the coach's move")}, {Grade::good, up_to(1)},
            {Grade::inaccuracy, up_to(2)},         {Grade::mistake, up_to(3)},
            {Grade::blunder, tr("gives up more")}, {Grade::forced, tr("the only move")}};
}

} // namespace app
