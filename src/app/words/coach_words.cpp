#include "app/words/coach_words.h"

#include "app/words/labels.h"
#include "game/notation.h"
#include "text/lines.h"

#include <cmath>

namespace app {
namespace {

using core::Direction;
using engine::Grade;
using text::tr;

constexpr double nearly_sure = 0.99;

std::vector<Direction> best_first(const engine::Advice& advice) {
    std::vector<Direction> moves;
    for (const Direction direction : core::directions)
        if (advice.values[direction]) moves.push_back(direction);
    std::ranges::stable_sort(moves, std::greater{}, [&](Direction move) {
        return std::tuple(move == advice.best, advice.chances[move], advice.values[move]);
    });
    return moves;
}

std::string with_chance(Direction move, std::optional<double> chance) {
    return tr(IN_CONTEXT("a move and its chance", "{} {}"), direction_label(move),
              percent_text(*chance));
}

std::string quality_of(Grade grade) {
    switch (grade) {
    case Grade::good: return tr("close");
    case Grade::inaccuracy: return tr("weaker");
    case Grade::mistake: return tr("poor");
    case Grade::blunder: return tr("bad");
    default: return tr("best");
    }
}

std::string loss_verdict(const engine::GradedMove& move) {
    if (move.kind == engine::Chances::unknown)
        return tr("Move {} lost the game: {} was much better than {}.", move.number,
                  direction_label(move.best), direction_label(move.played));
    return tr("Move {} lost the game: {}, but {} to make {}.", move.number,
              with_chance(move.played, move.chance(move.played)),
              with_chance(move.best, move.chance(move.best)), game::tile_text(move.target));
}

} // namespace

std::string percent_text(double share) {
    const long percent = std::lround(100 * share);
    if (percent == 100 && share < 1) return ">99%";
    return percent == 0 && share > 0 ? "<1%" : std::to_string(percent) + "%";
}

std::string headline(const engine::Advice& advice) {
    const std::vector<Direction> moves = best_first(advice);
    if (moves.empty()) return tr("No move is possible.");
    const std::string best = direction_label(moves[0]);
    if (advice.kind == engine::Chances::unknown)
        return moves.size() == 1 ? tr("{} is the only move.", best) : tr("{} looks best.", best);
    const std::string target = game::tile_text(advice.target);
    if (moves.size() == 1)
        return tr("{} is the only move: {} to make {}.", best,
                  percent_text(*advice.chances[moves[0]]), target);
    if (*advice.chances[moves.back()] >= nearly_sure)
        return tr("Any move will do for {}. {} is tidiest.", target, best);
    if (*advice.chances[moves[0]] < 1 - nearly_sure)
        return tr("{} is a long way off. {} plays on best.", target, best);
    return tr("{}, {} to make {}.", with_chance(moves[0], advice.chances[moves[0]]),
              with_chance(moves[1], advice.chances[moves[1]]), target);
}

std::string reason_text(const std::optional<Reason>& reason) {
    if (!reason) return {};
    const std::string move = direction_label(reason->move);
    const std::string tile = game::tile_text(reason->tile);
    switch (reason->kind) {
    case Reason::Kind::makes_target: return tr("{} makes {}.", move, tile);
    case Reason::Kind::can_lock:
        return reason->share >= 1 ? tr("After {}, any new tile ends the game.", move)
                                  : tr("After {}, the new tile ends the game {} of the time.", move,
                                       percent_text(reason->share));
    case Reason::Kind::leaves_corner: return tr("{} pulls the {} out of its corner.", move, tile);
    case Reason::Kind::can_be_forced:
        return tr("After {}, one new tile can force the {} out of its corner.", move, tile);
    case Reason::Kind::takes_corner: return tr("{} puts the {} in a corner.", move, tile);
    case Reason::Kind::merges:
        return tr("{} merges two {}s.", move, game::tile_text(reason->tile - 1));
    case Reason::Kind::leaves_room:
        return text::tr_count("{1} frees {0} more cell.", "{1} frees {0} more cells.",
                              reason->cells, move);
    }
    return {};
}

std::vector<MoveStanding> standings(const engine::Question& question,
                                    const engine::Advice& advice) {
    std::vector<MoveStanding> rows;
    for (const Direction move : best_first(advice)) {
        const engine::GradedMove graded = engine::grade_move(question.board, advice, move);
        // Without chances, a mistake's bar is about half as long as the best move's.
        const double bar = engine::grade_limits[2] / (engine::grade_limits[2] + graded.loss);
        const std::optional<double> chance = advice.chances[move];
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
    if (move.kind == engine::Chances::unknown)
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

std::string reason_text(const core::Board& before, int four_chance,
                        const engine::GradedMove& move) {
    if (move.grade == Grade::best || move.grade == Grade::forced) return {};
    return reason_text(reason_for({before, four_chance, move.target, move.best, move.played}));
}

std::string accuracy_text(const engine::Review& review) {
    return tr("Accuracy {}%", static_cast<int>(review.accuracy));
}

std::string grade_counts(const engine::Review& review) {
    std::vector<std::string> counts;
    for (const Grade grade :
         {Grade::best, Grade::good, Grade::inaccuracy, Grade::mistake, Grade::blunder})
        counts.push_back(grade_label(grade) + " " + std::to_string(review.count(grade)));
    return text::join(counts, "   ");
}

std::string verdict_text(const game::Game& game, const engine::Review& review) {
    if (review.moves.empty()) return {};
    const Verdict verdict = verdict_on(game, review);
    const std::string target = game::tile_text(review.moves.back().target);
    switch (verdict.kind) {
    case Verdict::Kind::made_target: return tr("The last move made {}.", target);
    case Verdict::Kind::lost_by_move: return loss_verdict(review.moves[verdict.move - 1]);
    case Verdict::Kind::bad_luck:
        return tr("Bad luck: after move {}, the risk of losing was only {}.", verdict.move,
                  percent_text(verdict.chance));
    case Verdict::Kind::long_shot:
        return tr("No move is to blame: the chance of {} was never above {}.", target,
                  percent_text(std::max(verdict.chance, 0.01)));
    case Verdict::Kind::ran_out: return tr("The board filled up, with no one move to blame.");
    case Verdict::Kind::unfinished: break;
    }
    const std::vector<engine::GradedMove> worst = review.worst(1);
    return worst.empty() ? tr("No mistakes so far. Well played!")
                         : tr("Move {} has cost the most so far.", worst[0].number);
}

std::vector<GradeMeaning> grade_legend() {
    const auto up_to = [](std::size_t grade) {
        return tr("gives up {} at most", percent_text(engine::grade_limits[grade]));
    };
    return {{Grade::best, tr("the coach's move")}, {Grade::good, up_to(1)},
            {Grade::inaccuracy, up_to(2)},         {Grade::mistake, up_to(3)},
            {Grade::blunder, tr("gives up more")}, {Grade::forced, tr("the only move")}};
}

} // namespace app
