#include "coach/hint.h"

#include "coach/personal/model_player.h"
#include "coach/personal/personal_advice.h"

namespace coach {
namespace {

std::optional<Reason> reason_by(bool personal, const Comparison& moves) {
    return personal ? personal_reason(moves) : certain_reason(moves);
}

std::optional<core::Direction> rival_in(const Hint& hint) {
    if (const auto played = hint.request.played)
        return is_error(hint.grade(*played).grade) ? played : std::nullopt;
    if (hint.advice.is_personal()) return tempting_move(hint.request.position.board, hint.advice);
    const std::vector<core::Direction> moves = hint.ranking();
    return hint.close_moves() < moves.size() ? std::optional(moves[1]) : std::nullopt;
}

} // namespace

std::vector<core::Direction> Hint::ranking() const {
    std::vector<core::Direction> moves;
    for (const core::Direction direction : core::directions)
        if (advice.worth(direction)) moves.push_back(direction);
    std::ranges::stable_sort(moves, std::greater{}, [&](core::Direction move) {
        return std::tuple(move == advice.best, advice.chances[move], advice.worth(move));
    });
    return moves;
}

std::size_t Hint::close_moves() const {
    const std::vector<core::Direction> moves = ranking();
    const engine::ByMove<double>& chances = advice.chances;
    if (moves.empty()) return 0;
    if (advice.is_personal())
        return std::ranges::count_if(moves, [&](core::Direction move) {
            return *chances[move] > *chances[moves[0]] - close_chances;
        });
    constexpr double nearly_sure = 0.99;
    return chances[moves.back()] >= nearly_sure ? moves.size() : 1;
}

Hint hint_for(const HintRequest& request, engine::Engine& engine) {
    const auto& [board, rules, level] = request.position;
    const std::optional<engine::Advice> personal = personal_advice(board, rules, request.aim);
    Hint hint{request, personal ? *personal : engine.advise(request.position)};
    if (request.needs_engine)
        hint.by_engine = personal ? engine.advise(request.position) : hint.advice;
    hint.rival = rival_in(hint);
    if (hint.rival)
        hint.reason = reason_by(personal.has_value(),
                                {board, rules, hint.advice.target, *hint.advice.best, *hint.rival});
    return hint;
}

std::optional<Reason> reason_against(const core::Board& before, const game::Rules& rules,
                                     const GradedMove& move) {
    if (!is_error(move.grade)) return std::nullopt;
    return reason_by(move.is_personal(), {before, rules, move.target, move.best, move.played});
}

std::optional<core::Direction> tempting_move(const core::Board& board,
                                             const engine::Advice& personal) {
    // People who keep a corner hardly think of leaving it, unless that move has a strong appeal.
    constexpr double strong_appeal = 0.3;
    const engine::ByMove<double> shares = model_shares(board, personal.target);
    std::optional<core::Direction> tempting;
    for (const core::Direction move : core::directions)
        if (shares[move] &&
            *personal.chances[move] <= *personal.chances[*personal.best] - close_chances &&
            (!leaves_home(board, move) || *shares[move] >= strong_appeal) &&
            (!tempting || shares[move] > shares[*tempting]))
            tempting = move;
    return tempting;
}

CellSet tiles_to_mark(const Hint& hint) {
    const core::Board& board = hint.request.position.board;
    if (hint.reason && cells_before(board, *hint.reason).any())
        return cells_before(board, *hint.reason);
    if (!hint.advice.best) return {};
    core::Trace trace;
    core::slide(board, *hint.advice.best, &trace);
    CellSet merging;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell)
        merging[cell] = board.cells[cell] != 0 && trace.merged[trace.destination[cell]];
    return merging;
}

game::Game continuation(const core::Board& board, core::Direction move, core::Exponent aim) {
    constexpr std::size_t length = 8;
    game::Game game({{}, board, core::tile_sum(board), game::Opening::chosen, std::nullopt});
    game.play(move, 0);
    while (game.cursor() < length) {
        const auto advice = personal_advice(game.board(), game.rules(), aim);
        if (!advice) break;
        game.play(*advice->best, 0);
    }
    return game;
}

} // namespace coach
