#include "engine/network/risk_search.h"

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

std::uint64_t weight_of(const Node& node, Reach reach) {
    if (node.risk == 0) return 0;
    return std::uint64_t{reach} *
           root_table[std::clamp(node.steps, -most_steps, most_steps) + most_steps];
}

// How much of a position's reach a move gets: it falls by e for every 80 steps behind the best.
constexpr auto appeal_table = [] {
    std::array<std::uint16_t, 512> table{};
    double appeal = 1024;
    for (std::size_t steps = 0; steps + 1 < table.size(); ++steps, appeal *= 0.9876)
        table[steps] = static_cast<std::uint16_t>(appeal);
    return table;
}();

std::uint32_t appeal(int steps_behind) {
    return appeal_table[std::min<std::size_t>(steps_behind, appeal_table.size() - 1)];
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
    const std::array<Packed, 4> slides = table_.slides(root.board, rows_);
    for (std::size_t move = 0; move < slides.size(); ++move)
        moves_[move] = slides[move] == root.board ? 0 : layer(0).find_or_add(slides[move]);
    layer(0);
    rate_new_nodes(0);
}

std::optional<core::Direction> RiskSearch::choose(const Effort& effort, const MoveSet& allowed) {
    Reply contenders{};
    for (std::size_t move = 0; move < moves_.size(); ++move)
        if (allowed[move]) contenders[move] = moves_[move];
    const std::vector<Node>& nodes = layers_[0].nodes;
    const auto leader = [&] {
        return std::ranges::min_element(contenders, {}, [&](std::uint32_t index) {
            return std::pair(nodes[index].risk, index == 0);
        });
    };
    if (*leader() == 0) return std::nullopt;
    const std::uint64_t lowest_bar = whole_weight / effort.fineness;
    std::uint64_t bar = weight_of(nodes[*leader()], whole_reach);
    for (int margin = first_margin; bar > lowest_bar && std::cmp_less(rated_, effort.most_nodes);
         margin = std::max(last_margin, margin * 3 / 4)) {
        const int best = nodes[*leader()].steps;
        for (std::uint32_t& index : contenders)
            if (nodes[index].steps > best + margin) index = 0;
        if (std::ranges::count(contenders, 0U) == 3) break;
        bar = std::max(bar / 3, lowest_bar);
        pass(contenders, bar, effort);
    }
    return core::directions[leader() - contenders.begin()];
}

ByMove<Risk> RiskSearch::weigh(const Effort& effort) {
    const Effort further{effort.fineness, effort.most_nodes + static_cast<int>(rated_)};
    for (int fineness = 1;
         fineness < effort.fineness && std::cmp_less(rated_, further.most_nodes);) {
        fineness = std::min(4 * fineness, effort.fineness);
        pass(moves_, whole_weight / fineness, further);
    }
    return root_risks();
}

ByMove<Risk> RiskSearch::misses(const ChanceModel& model) {
    for (Layer& used : std::span(layers_).first(layers_used_))
        for (Node& node : std::span(used.nodes).subspan(1))
            if (node.first_reply == Node::unexpanded && node.risk != 0)
                node.risk = model.miss_at(node.steps);
    back_up_layers();
    return root_risks();
}

ByMove<Risk> RiskSearch::root_risks() const {
    ByMove<Risk> risks;
    for (std::size_t move = 0; move < moves_.size(); ++move)
        if (moves_[move] != 0) risks.slots[move] = layers_[0].nodes[moves_[move]].risk;
    return risks;
}

void RiskSearch::pass(const Reply& moves, std::uint64_t bar, const Effort& effort) {
    for (const std::uint32_t index : moves)
        layers_[0].nodes[index].reach = whole_reach;
    for (std::size_t depth = 0; depth < std::min(layers_used_, most_layers); ++depth) {
        expand_layer(depth, bar, effort);
        for (Node& node : layers_[depth].nodes) {
            if (node.first_reply != Node::unexpanded && node.reach != 0) spread_reach(depth, node);
            node.reach = 0;
        }
    }
    back_up_layers();
}

void RiskSearch::back_up_layers() {
    for (std::size_t depth = layers_used_; depth-- > 0;)
        for (Node& node : layers_[depth].nodes)
            if (node.first_reply != Node::unexpanded) back_up(depth, node);
}

void RiskSearch::expand_layer(std::size_t depth, std::uint64_t bar, const Effort& effort) {
    if (std::cmp_greater_equal(rated_, effort.most_nodes)) return;
    for (Node& node : std::span(layers_[depth].nodes).subspan(1))
        if (node.first_reply == Node::unexpanded && weight_of(node, node.reach) >= bar)
            expand(depth, node);
    if (layers_[depth].replies.empty()) return;
    rate_new_nodes(depth + 1);
    rate_new_nodes(depth + 2);
}

void RiskSearch::expand(std::size_t depth, Node& node) {
    std::vector<Reply>& replies = layers_[depth].replies;
    node.first_reply = static_cast<std::uint32_t>(replies.size());
    for (const unsigned tile : {1U, 2U}) {
        Layer& next = layer(depth + tile);
        for (Packed empties = empty_cells(node.board, rows_); empties != 0;
             empties &= empties - 1) {
            const Packed board = node.board | tile * (empties & (~empties + 1));
            const std::array<Packed, 4> slides = table_.slides(board, rows_);
            Reply& reply = replies.emplace_back();
            for (std::size_t move = 0; move < slides.size(); ++move)
                if (slides[move] != board) reply[move] = next.find_or_add(slides[move]);
        }
    }
}

void RiskSearch::rate_new_nodes(std::size_t depth) {
    Layer& unrated = layers_[depth];
    const auto nodes = std::span(unrated.nodes).subspan(unrated.first_unrated);
    unrated.first_unrated = unrated.nodes.size();
    const auto sum = static_cast<std::uint32_t>(sum_ + 2 * depth);
    const auto is_safe = [&](const Node& node) {
        return sum >> root_.safe_tile != 0 && holds(node.board, root_.safe_tile);
    };
    batch_.resize(nodes.size());
    batch_steps_.resize(nodes.size());
    // The network cannot read the summit.
    for (std::size_t index = 0; index < nodes.size(); ++index)
        batch_[index] = is_safe(nodes[index]) ? 0 : nodes[index].board;
    rater_->rate(batch_, rater_->shape().banks_for(sum), batch_steps_.data());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const bool safe = batch_[index] == 0;
        nodes[index].steps = safe ? safe_steps : batch_steps_[index];
        nodes[index].risk = safe ? 0 : logistic(batch_steps_[index]);
    }
    rated_ += nodes.size();
}

void RiskSearch::spread_reach(std::size_t depth, const Node& node) {
    const int cells = std::popcount(empty_cells(node.board, rows_));
    const Reply* reply = &layers_[depth].replies[node.first_reply];
    for (const unsigned tile : {1U, 2U}) {
        const int percent = tile == 2 ? root_.four_chance : 100 - root_.four_chance;
        const Reach each = node.reach / (100 * cells) * percent;
        Node* const next = layers_[depth + tile].nodes.data();
        for (int cell = 0; cell < cells; ++cell, ++reply) {
            const auto [up, down, left, right] = *reply;
            const int best = std::min(std::min(next[up].steps, next[down].steps),
                                      std::min(next[left].steps, next[right].steps));
            std::array<std::uint32_t, 4> appeals{};
            for (std::size_t move = 0; move < appeals.size(); ++move)
                appeals[move] = appeal(next[(*reply)[move]].steps - best);
            const Reach share = each / (appeals[0] + appeals[1] + appeals[2] + appeals[3]);
            for (std::size_t move = 0; move < appeals.size(); ++move)
                next[(*reply)[move]].reach += share * appeals[move];
        }
    }
}

void RiskSearch::back_up(std::size_t depth, Node& node) const {
    const int cells = std::popcount(empty_cells(node.board, rows_));
    const Reply* reply = &layers_[depth].replies[node.first_reply];
    std::uint64_t total = 0;
    for (const unsigned tile : {1U, 2U}) {
        const std::uint64_t percent = tile == 2 ? root_.four_chance : 100 - root_.four_chance;
        const Node* const next = layers_[depth + tile].nodes.data();
        for (int cell = 0; cell < cells; ++cell, ++reply) {
            const auto [up, down, left, right] = *reply;
            total += percent * std::min(std::min(next[up].risk, next[down].risk),
                                        std::min(next[left].risk, next[right].risk));
        }
    }
    node.risk = static_cast<Risk>(total / (100 * cells));
    node.steps = node.risk == 0 ? safe_steps : log_odds(node.risk);
}

} // namespace engine
