#include "engine/coach.h"

#include "engine/exact.h"
#include "engine/general_model.h"
#include "engine/network_model.h"

namespace engine {
namespace {

template <typename Position>
Advice advice_from(Options<Position> options, Unit unit) {
    const double divisor = unit == Unit::rating ? GeneralModel::par / 100.0 : 1;
    Advice advice{{}, unit};
    for (const Option<Position>& option : options)
        advice.values[core::index_of(option.direction)] = option.value / divisor;
    return advice;
}

} // namespace

Advice Coach::advise(const core::Board& board, int four_chance, Level level) {
    return judge(board, four_chance,
                 {Purpose::advise, advising_budgets[static_cast<std::size_t>(level)], cancelled_});
}

std::optional<core::Direction> Coach::choose(const core::Board& board, int four_chance,
                                             Level level) {
    return judge(board, four_chance,
                 {Purpose::choose, choosing_budgets[static_cast<std::size_t>(level)], cancelled_})
        .best();
}

Advice Coach::judge(const core::Board& board, int four_chance, const SearchLimits& limits) {
    if (board.size == core::Size{2, 2}) return solve_exactly(board, four_chance);
    if (const std::optional<Packed> position = NetworkModel::position_for(board)) {
        const NetworkModel model(Network::built_in());
        return advice_from(Expectimax(model, cache_, four_chance, limits).search(*position),
                           Unit::points);
    }
    const GeneralModel model(board);
    return advice_from(Expectimax(model, cache_, four_chance, limits).search(board), Unit::rating);
}

} // namespace engine
