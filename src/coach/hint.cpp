#include "coach/hint.h"

#include "coach/personal/personal_advice.h"

namespace coach {
namespace {

Explanation explain_hint(const Hint& hint) {
    const std::vector<core::Direction> moves = hint.ranking();
    const std::size_t close = hint.close_moves();
    if (close == moves.size()) return {};
    const engine::Question& position = hint.request.position;
    return explain({position.board, position.rules, hint.advice.target, moves[0],
                    close > 1 ? moves.back() : moves[1], hint.advice.is_personal()});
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
    hint.explanation =
        request.played ? explain(board, rules, hint.grade(*request.played)) : explain_hint(hint);
    return hint;
}

Explanation explain(const Comparison& moves) {
    return {moves, reason_for(moves)};
}

Explanation explain(const core::Board& before, const game::Rules& rules, const GradedMove& move) {
    // Small differences between personal chances are mostly the network's noise.
    if (!is_error(move.grade) && (move.is_personal() || move.grade != Grade::good)) return {};
    return explain({before, rules, move.target, move.best, move.played, move.is_personal()});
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
