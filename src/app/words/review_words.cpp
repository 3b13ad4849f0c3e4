#include "app/words/review_words.h"

#include "app/words/labels.h"
#include "game/notation.h"
#include "text/lines.h"

namespace app {
namespace {

using text::tr;

std::string loss_verdict(const engine::GradedMove& move) {
    if (move.precision == engine::Precision::unknown)
        return tr("Move {} lost the game: {} was much better than {}.", move.number,
                  direction_label(move.best), direction_label(move.played));
    return tr("Move {} lost the game: {}, but {} to make {}.", move.number,
              with_chance(move.played, move.chance(move.played)),
              with_chance(move.best, move.chance(move.best)), game::tile_text(move.target));
}

std::string engine_verdict(const game::Game& game, const engine::Review& review) {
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

std::string made_aim_text(const PersonalReview& review) {
    return tr("You made {} with move {}.", game::tile_text(review.aim), review.graded.moves.size());
}

std::string cause_text(const game::Game& game, const PersonalVerdict& verdict) {
    using enum PersonalVerdict::Kind;
    if (!game.over() && verdict.kind == bad_luck)
        return tr("This game is not over. So far, luck has cost more than mistakes.");
    if (!game.over())
        return verdict.fall
                   ? tr("This game is not over. So far, mistakes have cost more than luck.")
                   : tr("No mistakes so far. Well played!");
    switch (verdict.kind) {
    case mistakes: return tr("Mistakes ended this game, not luck.");
    case mistakes_and_poor_luck: return tr("Luck was poor, but mistakes cost more.");
    case bad_luck: return tr("Bad luck: the new tiles cost more than your mistakes.");
    default: return tr("No one move lost this game: small slips added up.");
    }
}

} // namespace

std::vector<std::string> verdict_sentences(const game::Game& game, const GameReview& review) {
    if (!review.personal) return {engine_verdict(game, review.graded)};
    const PersonalReview& personal = *review.personal;
    if (review.graded.moves.size() > personal.graded.moves.size())
        return {made_aim_text(personal), engine_verdict(game, review.graded)};
    const PersonalVerdict verdict = verdict_on(game, personal);
    const std::string cause = verdict.kind == PersonalVerdict::Kind::made_aim
                                  ? made_aim_text(personal)
                                  : cause_text(game, verdict);
    if (!verdict.fall) return {cause};
    const auto [move, from, to] = *verdict.fall;
    const std::string aim = game::tile_text(personal.aim);
    return {cause, verdict.kind == PersonalVerdict::Kind::bad_luck
                       ? tr("The tile after move {} cut your chance of {} from {} to {}.", move,
                            aim, percent_text(from), percent_text(to))
                       : tr("Move {} cost the most: it cut your chance of {} from {} to {}.", move,
                            aim, percent_text(from), percent_text(to))};
}

std::string short_verdict_text(const game::Game& game, const PersonalReview& review) {
    using enum PersonalVerdict::Kind;
    const PersonalVerdict verdict = verdict_on(game, review);
    if (verdict.kind == made_aim) return made_aim_text(review);
    if (verdict.kind == bad_luck) return tr("Bad luck cost more than mistakes.");
    if (verdict.kind == small_slips || !verdict.fall) return tr("Small slips added up.");
    return tr("Mistakes ended it; move {} cost most.", verdict.fall->move);
}

std::string accuracy_text(const engine::Review& review) {
    return tr("Accuracy {}%", static_cast<int>(review.accuracy));
}

std::string error_counts(const engine::Review& review) {
    std::vector<std::string> counts;
    for (const engine::Grade grade :
         {engine::Grade::inaccuracy, engine::Grade::mistake, engine::Grade::blunder})
        counts.push_back(grade_label(grade) + " " + std::to_string(review.count(grade)));
    return text::join(counts, "   ");
}

std::string main_theme_text(const GameReview& review) {
    if (!review.personal || review.personal->themes.empty()) return {};
    return tr("Work on: {}", tr(info_of(review.personal->themes[0].theme).label));
}

} // namespace app
