#include "engine/network/risk_search.h"

#include "core/spawn.h"

#include <utility>

namespace engine {
namespace {

constexpr int safe_steps = -4 * most_steps;

// The square root of each risk in the logistic table, out of 2^15.
constexpr auto root_table = [] {
    std::array<std::uint16_t, logistic_table.size()> table{};
    std::uint32_t root = 0;
    for (std::size_t index = 0; index < table.size(); ++index) {
        while ((root + 1) * (root + 1) <= static_cast<std::uint32_t>(logistic_table[index]))
            ++root;
        table[index] = static_cast<std::uint16_t>(root);
    }
    return table;
}();

constexpr std::uint64_t whole_weight = std::uint64_t{whole_reach} << 15;

std::uint64_t weight_of(int steps, Reach reach) {
    if (steps == safe_steps) return 0;
    return std::uint64_t{reach} *
           root_table[std::clamp(steps, -most_steps, most_steps) + most_steps];
}

template <typename Value>
inline Value least(const Value* values, const Reply& reply) {
    return std::min(std::min(values[reply[0]], values[reply[1]]),
                    std::min(values[reply[2]], values[reply[3]]));
}

// How much of a position's reach a move gets: it falls by e for every 80 steps behind the best.
constexpr auto preference_table = [] {
    std::array<std::uint16_t, 512> table{};
    double preference = 1024;
    for (std::size_t steps = 0; steps + 1 < table.size(); ++steps, preference *= 0.9876)
        table[steps] = static_cast<std::uint16_t>(preference);
    return table;
}();

std::uint32_t preference(int steps_behind) {
    return preference_table[std::min<std::size_t>(steps_behind, preference_table.size() - 1)];
}

// A move this many steps behind the best is dropped. The margin narrows with each pass.
constexpr int first_margin = 320;
constexpr int last_margin = 30;

} // namespace

Layer& RiskSearch::layer(std::size_t depth) {
    while (layers_used_ <= depth)
        layers_[layers_used_++].clear();
    return layers_[depth];
}

void RiskSearch::start(const Rater& rater, const Root& root) {
    rater_ = &rater;
    root_ = root;
    rows_ = rater.shape().size.rows;
    sum_ = static_cast<std::uint32_t>(core::tile_sum(unpack(root.board, rater.shape().size)));
    layers_used_ = 0;
    rated_ = 0;
    std::vector<Reply> first;
    const Slides slides = legal_slides(root.board);
    layer(0).find_or_add({&slides, 1}, first);
    moves_ = first.front();
    rate_new_nodes(0);
}

std::optional<core::Direction> RiskSearch::choose(const Effort& effort, const MoveSet& allowed) {
    Reply contenders{};
    for (std::size_t move = 0; move < moves_.size(); ++move)
        if (allowed[move]) contenders[move] = moves_[move];
    const Layer& first = layers_[0];
    const auto leader = [&] {
        return std::ranges::min_element(contenders, {}, [&](Node node) {
            return std::pair(first.risks[node], node == illegal_move);
        });
    };
    if (*leader() == illegal_move) return std::nullopt;
    const std::uint64_t lowest_threshold = whole_weight / effort.detail;
    std::uint64_t threshold = weight_of(first.steps[*leader()], whole_reach);
    for (int margin = first_margin;
         threshold > lowest_threshold && std::cmp_less(rated_, effort.most_nodes);
         margin = std::max(last_margin, margin * 3 / 4)) {
        const int best = first.steps[*leader()];
        for (Node& node : contenders)
            if (first.steps[node] > best + margin) node = illegal_move;
        if (std::ranges::count(contenders, illegal_move) == 3) break;
        threshold = std::max(threshold / 3, lowest_threshold);
        pass(contenders, threshold, effort);
    }
    return core::directions[leader() - contenders.begin()];
}

ByMove<Risk> RiskSearch::weigh(const Effort& effort) {
    const Effort further{effort.detail, effort.most_nodes + static_cast<int>(rated_)};
    for (int detail = 1; detail < effort.detail && std::cmp_less(rated_, further.most_nodes);) {
        detail = std::min(4 * detail, effort.detail);
        pass(moves_, whole_weight / detail, further);
    }
    return root_risks();
}

ByMove<Risk> RiskSearch::misses(const ChanceModel& model) {
    for (Layer& used : std::span(layers_).first(layers_used_))
        for (Node node = 1; node < used.risks.size(); ++node)
            if (used.risks[node] != 0) used.risks[node] = model.miss_at(used.steps[node]);
    back_up();
    return root_risks();
}

ByMove<Risk> RiskSearch::root_risks() const {
    ByMove<Risk> risks;
    for (std::size_t move = 0; move < moves_.size(); ++move)
        if (moves_[move] != illegal_move) risks.slots[move] = layers_[0].risks[moves_[move]];
    return risks;
}

void RiskSearch::pass(const Reply& moves, std::uint64_t threshold, const Effort& effort) {
    for (const Node node : moves)
        layers_[0].reaches[node] = whole_reach;
    for (std::size_t depth = 0; depth < std::min(layers_used_, most_layers); ++depth) {
        Layer& here = layers_[depth];
        for (Branch& branch : here.branches)
            branch.reach = std::exchange(here.reaches[branch.node], 0);
        if (std::cmp_less(rated_, effort.most_nodes)) expand(depth, threshold);
        std::ranges::fill(here.reaches, 0);
        spread_reach(depth);
    }
    back_up();
}

inline Slides RiskSearch::legal_slides(Packed board) const {
    Slides slides = table_.slides(board, rows_);
#pragma GCC unroll 4
    for (Packed& slid : slides)
        slid *= static_cast<Packed>(slid != board);
    return slides;
}

// Expanded nodes have had their `reaches` set to 0, so only leaves can pass the threshold.
void RiskSearch::expand(std::size_t depth, std::uint64_t threshold) {
    Layer& here = layers_[depth];
    for (std::vector<Slides>& after_tile : slides_)
        after_tile.clear();
    for (Node node = 1; node < here.boards.size(); ++node) {
        if (weight_of(here.steps[node], here.reaches[node]) < threshold) continue;
        const Packed board = here.boards[node];
        std::uint32_t cells = 0;
        for (Packed empties = empty_cells(board, rows_); empties != 0; empties &= empties - 1) {
            const Packed two = empties & (~empties + 1);
            slides_[0].push_back(legal_slides(board | two));
            slides_[1].push_back(legal_slides(board | 2 * two));
            here.owners.push_back(static_cast<std::uint32_t>(here.branches.size()));
            ++cells;
        }
        here.branches.push_back({node, cells, here.reaches[node]});
    }
    if (slides_[0].empty()) return;
    for (std::size_t tile = 0; tile < slides_.size(); ++tile) {
        layer(depth + 1 + tile).find_or_add(slides_[tile], here.replies[tile]);
        rate_new_nodes(depth + 1 + tile);
    }
}

void RiskSearch::rate_new_nodes(std::size_t depth) {
    Layer& here = layers_[depth];
    const std::size_t first = here.risks.size();
    const auto sum = static_cast<std::uint32_t>(sum_ + 2 * depth);
    batch_.assign(here.boards.begin() + static_cast<std::ptrdiff_t>(first), here.boards.end());
    // The network cannot read the final tile, so an empty board stands in for one that holds it.
    if (sum >> root_.safe_tile != 0)
        std::ranges::replace_if(
            batch_, [&](Packed board) { return holds(board, root_.safe_tile); }, 0);
    here.risks.resize(here.boards.size());
    here.steps.resize(here.boards.size());
    here.reaches.resize(here.boards.size());
    rater_->rate(batch_, rater_->shape().banks_for(sum), here.steps.data() + first);
    for (std::size_t node = first; node < here.boards.size(); ++node) {
        const bool safe = batch_[node - first] == 0;
        here.risks[node] = safe ? 0 : logistic(here.steps[node]);
        if (safe) here.steps[node] = safe_steps;
    }
    rated_ += batch_.size();
}

void RiskSearch::spread_reach(std::size_t depth) {
    const Layer& here = layers_[depth];
    cell_reaches_.clear();
    for (const Branch& branch : here.branches)
        cell_reaches_.push_back(branch.reach / (100 * branch.empty_cells));
    for (std::size_t tile = 0; tile < here.replies.size(); ++tile) {
        const std::uint32_t percent = core::spawn_percent(tile + 1, root_.four_chance);
        const int* const steps = layers_[depth + 1 + tile].steps.data();
        Reach* const reaches = layers_[depth + 1 + tile].reaches.data();
        const std::uint32_t* owner = here.owners.data();
        for (const Reply reply : here.replies[tile]) {
            const int best = least(steps, reply);
            const std::array preferences{
                preference(steps[reply[0]] - best), preference(steps[reply[1]] - best),
                preference(steps[reply[2]] - best), preference(steps[reply[3]] - best)};
            const Reach share = cell_reaches_[*owner++] * percent /
                                (preferences[0] + preferences[1] + preferences[2] + preferences[3]);
#pragma GCC unroll 4
            for (std::size_t move = 0; move < preferences.size(); ++move)
                reaches[reply[move]] += share * preferences[move];
        }
    }
}

void RiskSearch::back_up() {
    for (std::size_t depth = std::min(layers_used_, most_layers); depth-- > 0;) {
        Layer& here = layers_[depth];
        const std::uint64_t fours = root_.four_chance;
        const Risk* const after_two = layers_[depth + 1].risks.data();
        const Risk* const after_four = layers_[depth + 2].risks.data();
        totals_.assign(here.branches.size(), 0);
        for (std::size_t cell = 0; cell < here.owners.size(); ++cell)
            totals_[here.owners[cell]] += (100 - fours) * least(after_two, here.replies[0][cell]) +
                                          fours * least(after_four, here.replies[1][cell]);
        for (std::size_t index = 0; index < totals_.size(); ++index) {
            const Branch& branch = here.branches[index];
            const auto risk = static_cast<Risk>(totals_[index] / 100 / branch.empty_cells);
            here.risks[branch.node] = risk;
            here.steps[branch.node] = risk == 0 ? safe_steps : log_odds(risk);
        }
    }
}

} // namespace engine
