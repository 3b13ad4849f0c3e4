#include "app/coaching/hint.h"

#include "engine/personal/personal_advice.h"

namespace app {
namespace {

std::optional<Comparison> best_against_played(const core::Board& before, const game::Rules& rules,
                                              const engine::GradedMove& move) {
    // Small differences between personal chances are mostly the network's noise.
    if (!engine::is_error(move.grade) && (move.personal || move.grade != engine::Grade::good))
        return std::nullopt;
    return Comparison{before, rules, move.target, move.best, move.played, move.personal};
}

Explanation explain_hint(const Hint& hint) {
    const std::vector<core::Direction> moves = hint.ranking();
    const std::size_t close = hint.close_moves();
    if (close == moves.size()) return {};
    const engine::Question& position = hint.question.for_engine;
    return explain({position.board, position.rules, hint.advice().target, moves[0],
                    close > 1 ? moves.back() : moves[1], hint.personal.has_value()});
}

} // namespace

engine::GradedMove Hint::grade(core::Direction move) const {
    const core::Board& board = question.for_engine.board;
    return personal ? grade_personally(board, *personal, move)
                    : engine::grade_move(board, *by_engine, move);
}

std::vector<core::Direction> Hint::ranking() const {
    const engine::Advice& shown = advice();
    std::vector<core::Direction> moves;
    for (const core::Direction direction : core::directions)
        if (shown.values[direction]) moves.push_back(direction);
    std::ranges::stable_sort(moves, std::greater{}, [&](core::Direction move) {
        return std::tuple(move == shown.best, shown.chances[move], shown.values[move]);
    });
    return moves;
}

std::size_t Hint::close_moves() const {
    const std::vector<core::Direction> moves = ranking();
    const engine::ByMove<double>& chances = advice().chances;
    if (moves.empty()) return 0;

    if (personal)
        return std::ranges::count_if(moves, [&](core::Direction move) {
            return *chances[move] > *chances[moves[0]] - close_chances;
        });
    constexpr double nearly_sure = 0.99;
    return chances[moves.back()] >= nearly_sure ? moves.size() : 1;
}

Hint hint_for(const Question& question, engine::Engine& engine) {
    const engine::Question& position = question.for_engine;
    Hint hint{question};
    hint.personal = personal_advice_on(position.board, position.rules, question.aim);
    if (!hint.personal || question.needs_engine) hint.by_engine = engine.advise(position);
    hint.explanation = question.played
                           ? explain(position.board, position.rules, hint.grade(*question.played))
                           : explain_hint(hint);
    return hint;
}

std::optional<engine::Advice> personal_advice_on(const core::Board& board, const game::Rules& rules,
                                                 std::optional<core::Exponent> aim) {
    const auto personal = aim ? engine::personal_advice(board, rules, *aim) : std::nullopt;
    if (!personal) return std::nullopt;
    return engine::Advice{personal->best,       personal->aim,     personal->chances,
                          engine::Unit::rating, personal->chances, engine::Precision::estimated};
}

// A game to a larger aim is longer, so each of its moves matters less.
engine::GradeLimits personal_grade_limits(core::Exponent aim) {
    constexpr std::array<engine::GradeLimits, 3> by_aim{
        {{0, 0.04, 0.12, 0.25}, {0, 0.04, 0.08, 0.2}, {0, 0.03, 0.06, 0.15}}};
    return by_aim[std::min<std::size_t>(aim - engine::smallest_aim, by_aim.size() - 1)];
}

engine::GradedMove grade_personally(const core::Board& board, const engine::Advice& personal,
                                    core::Direction played) {
    engine::GradedMove move =
        engine::grade_move(board, personal, played, personal_grade_limits(personal.target));
    move.personal = true;
    // No first move decides a game, so what the network sees there is noise.
    constexpr core::Exponent end_of_opening = 6;
    if (core::largest_tile(board) < end_of_opening && core::empty_count(board) > 4 &&
        engine::is_error(move.grade))
        move.grade = engine::Grade::good;
    return move;
}

std::optional<Reason> reason_against(const core::Board& before, const game::Rules& rules,
                                     const engine::GradedMove& move) {
    const std::optional<Comparison> moves = best_against_played(before, rules, move);
    return moves ? reason_for(*moves) : std::nullopt;
}

Explanation explain(const Comparison& moves) {
    const std::optional<Reason> reason = reason_for(moves);
    return {moves, reason, moves.personal && !reason ? consequence_of(moves) : std::nullopt};
}

Explanation explain(const core::Board& before, const game::Rules& rules,
                    const engine::GradedMove& move) {
    const std::optional<Comparison> moves = best_against_played(before, rules, move);
    return moves ? explain(*moves) : Explanation{};
}

} // namespace app
