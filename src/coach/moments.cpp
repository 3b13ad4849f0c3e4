#include "coach/moments.h"

#include "coach/hint.h"
#include "coach/personal/model_player.h"

namespace coach {
namespace {

using Errors = std::vector<GradedMove>;

// An idea that is missed once tends to be missed again on the next few moves.
std::vector<Errors> stretches_of(std::span<const GradedMove> moves) {
    constexpr std::uint32_t longest_gap = 6;
    std::vector<Errors> stretches;
    for (const GradedMove& move : moves) {
        if (!is_error(move.grade)) continue;
        if (stretches.empty() || move.number > stretches.back().back().number + longest_gap)
            stretches.emplace_back();
        stretches.back().push_back(move);
    }
    return stretches;
}

std::optional<Moment> moment_in(const Errors& errors, const Review& review) {
    // With less of a chance than this, the board was already lost.
    constexpr double fighting_chance = 0.1;
    double loss = 0;
    for (const GradedMove& move : errors)
        loss += move.loss;
    // A later slip may be passed over for the first one, but a much costlier one may not.
    for (const double least_loss : {worst_of(errors).loss / 2.0, 0.0})
        for (const GradedMove& move : errors) {
            const std::optional<Reason> reason = review.reason_at(move.number);
            if (move.loss >= least_loss && move.chance(move.best).value_or(1) >= fighting_chance &&
                (!move.is_personal() || (reason && reason->instructive)))
                return Moment{move.number, errors.front().number, errors.back().number,
                              std::min(loss, 1.0), reason};
        }
    return std::nullopt;
}

std::vector<Moment> moments_of(const game::Game& game, const Review& review) {
    constexpr std::size_t most = 3;
    constexpr std::int64_t nearest = 10;
    std::vector<Moment> candidates;
    for (const Errors& errors : stretches_of(review.aim ? review.personal_moves() : review.moves))
        if (const std::optional<Moment> moment = moment_in(errors, review))
            candidates.push_back(*moment);
    std::ranges::stable_sort(candidates, std::greater{}, &Moment::loss);

    std::vector<Moment> chosen;
    for (const bool needs_new_topic : {true, false})
        for (const Moment& moment : candidates) {
            const auto clashes = [&](const Moment& other) {
                return std::abs(std::int64_t{other.number} - moment.number) <= nearest ||
                       (needs_new_topic && moment.reason &&
                        other.reason->topic() == moment.reason->topic());
            };
            if (chosen.size() < most && std::ranges::none_of(chosen, clashes))
                chosen.push_back(moment);
        }
    std::ranges::stable_sort(chosen, std::greater{}, &Moment::loss);
    for (Moment& moment : chosen)
        if (!moment.reason)
            moment.reason = reason_against(game.position_after(moment.number - 1).board,
                                           game.rules(), review.moves[moment.number - 1]);
    return chosen;
}

std::optional<Praise> praise_for(const game::Game& game, const Review& review) {
    constexpr double usually_missed = 0.4;
    constexpr std::size_t most_tested = 8;
    // Each is the error that the model player would most likely have made in its place.
    Errors avoided;
    game::Position position = game.position_after(0);
    for (const GradedMove& move : review.personal_moves()) {
        const core::Board board = position.board;
        game::advance(position, game.steps()[move.number - 1]);
        if (move.played != move.best || move.grade != Grade::best) continue;
        const engine::ByMove<double> shares = model_shares(board, move.target);
        GradedMove usual = move;
        usual.played = std::ranges::max(core::directions, {},
                                        [&](core::Direction other) { return shares[other]; });
        usual.loss = static_cast<float>(*move.chance(move.best) - *move.chance(usual.played));
        if (shares[move.played] < usually_missed &&
            usual.loss > personal_grade_limits(move.target)[1])
            avoided.push_back(usual);
    }
    std::ranges::stable_sort(avoided, std::greater{}, &GradedMove::loss);
    for (const GradedMove& usual :
         std::span(avoided).first(std::min(avoided.size(), most_tested))) {
        const auto reason = personal_reason({game.position_after(usual.number - 1).board,
                                             game.rules(), usual.target, usual.best, usual.played});
        if (reason && reason->instructive) return Praise{usual.number, usual.played, *reason};
    }
    return std::nullopt;
}

} // namespace

Highlights highlights_of(const game::Game& game, const Review& review) {
    return {moments_of(game, review), praise_for(game, review)};
}

} // namespace coach
