#include "engine/network/network_judge.h"

#include "core/slide.h"
#include "engine/network/catalogue.h"
#include "engine/network/downgrade.h"

namespace engine {
namespace {

using core::Direction;

// Among moves this close to the highest chance, the one with the least risk is chosen.
constexpr double chance_tolerance = 0.005;

// From this much short of the target's value, a search might meet the target.
constexpr std::uint64_t search_range = 16;

constexpr std::array<int, level_count> most_nodes{20'000, 120'000, 270'000};

// The other moves are only valued, so they get a shorter search than the choice does.
Effort lighter(const Effort& effort) {
    return {std::max(effort.detail / 8, 200), effort.most_nodes / 8};
}

double as_share(Risk risk) {
    return static_cast<double>(risk) / certain_loss;
}

} // namespace

// The position as the network reads it: turned to have four columns, and with huge tiles halved.
class NetworkJudge::Input {
public:
    explicit Input(const Question& asked)
        : question(asked), trained(*trained_for(asked.board.size)),
          turned_(asked.board.size != trained.layout.size),
          board_(
              *downgraded(core::rotate(asked.board, turned_ ? 1 : 0), trained.layout.final_tile)),
          survival_(survival_chances(asked, board_)) {}

    // No chance is higher than this. It is below 1 only where the halved tiles mislead the search.
    [[nodiscard]] double limit(Direction direction) const {
        return survival_[direction].value_or(1);
    }

    [[nodiscard]] bool is_needlessly_fatal(Direction direction) const {
        return survival_[direction] == 0 && std::ranges::max(survival_.slots) > 0;
    }

    [[nodiscard]] RiskSearch::Root root(core::Exponent safe_tile) const {
        return {pack(board_), question.rules.four_chance, safe_tile};
    }

    [[nodiscard]] Effort effort() const {
        const Layout& layout = trained.layout;
        const int crowding =
            layout.crowding_of(layout.stage_of(static_cast<std::uint32_t>(core::tile_sum(board_))));
        return {at_level(trained.detail, question.level)[crowding],
                at_level(most_nodes, question.level)};
    }

    // The target among the halved tiles, if it is close.
    [[nodiscard]] std::optional<core::Exponent> target_if_close() const {
        const core::Exponent target = question.target();
        if (core::tile_sum(question.board) + search_range < core::tile_value(target))
            return std::nullopt;
        const int halvings = core::largest_tile(question.board) - core::largest_tile(board_);
        return static_cast<core::Exponent>(
            std::min<int>(target - halvings, trained.layout.final_tile));
    }

    [[nodiscard]] bool has_chances() const {
        return question.rules.four_chance == core::classic_four_chance;
    }

    // Each move's chance. Call it only after the search has valued all moves.
    [[nodiscard]] ByMove<double> chances(RiskSearch& search) const {
        const ByMove<Risk> misses =
            search.misses({trained.layout, trained.fit, question.level,
                           core::tile_sum(question.board), question.target()});
        ByMove<double> found;
        for (const Direction direction : core::directions) {
            const std::optional<Risk> miss = misses[flat(direction)];
            if (!miss) continue;
            const core::Board after = core::slide(question.board, direction).board;
            found[direction] = core::largest_tile(after) >= question.target()
                                   ? 1
                                   : std::min(1 - as_share(*miss), limit(direction));
        }
        return found;
    }

    // The same move on the board as it was turned for the network.
    [[nodiscard]] Direction flat(Direction direction) const {
        constexpr std::array clockwise{Direction::right, Direction::left, Direction::up,
                                       Direction::down};
        return turned_ ? clockwise[core::index_of(direction)] : direction;
    }

    const Question& question;
    const TrainedNetwork& trained;

private:
    bool turned_;
    core::Board board_;
    ByMove<double> survival_;
};

bool NetworkJudge::suits(const core::Board& board) {
    const TrainedNetwork* trained = trained_for(board.size);
    return trained != nullptr && downgraded(board, trained->layout.final_tile);
}

Advice NetworkJudge::decide(const Input& input) {
    Advice advice{std::nullopt, input.question.target()};
    const Rater& rater = input.trained.rater();
    if (const auto target = input.target_if_close(); target && input.has_chances()) {
        search_.start(rater, input.root(*target));
        search_.weigh(lighter(input.effort()));
        advice.chances = input.chances(search_);
    }
    const double highest = std::ranges::max(advice.chances.slots).value_or(0);
    MoveSet allowed{};
    for (const Direction direction : core::directions)
        allowed[core::index_of(input.flat(direction))] =
            advice.chances[direction].value_or(0) >= highest - chance_tolerance &&
            !input.is_needlessly_fatal(direction);
    search_.start(rater, input.root(input.trained.layout.final_tile));
    const std::optional<Direction> chosen = search_.choose(input.effort(), allowed);
    for (const Direction direction : core::directions)
        if (input.flat(direction) == chosen) advice.best = direction;
    return advice;
}

std::optional<Direction> NetworkJudge::choose(const Question& question) {
    return decide(Input(question)).best;
}

Advice NetworkJudge::advise(const Question& question) {
    const Input input(question);
    Advice advice = decide(input);
    if (input.has_chances()) advice.precision = Precision::estimated;
    if (!advice.best) return advice;

    // Going over a deep search again would take as long as making it.
    if (question.level == Level::deep)
        search_.start(input.trained.rater(), input.root(input.trained.layout.final_tile));
    const ByMove<Risk> risks = search_.weigh(lighter(input.effort()));
    for (const Direction direction : core::directions)
        if (const std::optional<Risk> risk = risks[input.flat(direction)])
            advice.values[direction] =
                std::min(100 - 100 * as_share(*risk), 100 * input.limit(direction));
    cap_at_best(advice.values, *advice.best, value_resolution);
    if (input.has_chances() && !advice.chances[*advice.best]) {
        advice.chances = input.chances(search_);
        cap_at_best(advice.chances, *advice.best, 0);
    }
    return advice;
}

} // namespace engine
