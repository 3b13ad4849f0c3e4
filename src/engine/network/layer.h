#pragma once

#include "engine/network/logistic.h"
#include "engine/network/packed.h"

#include <vector>

namespace engine {

// A share of all futures, out of whole_reach.
using Reach = std::uint32_t;
constexpr Reach whole_reach = 1U << 26;

// A board between its slide and its spawn.
struct Node {
    static constexpr std::uint32_t unexpanded = UINT32_MAX;

    Packed board = 0;
    Risk risk = certain_loss;
    int steps = 4 * most_steps; // the risk as log-odds
    Reach reach = 0;
    std::uint32_t first_reply = unexpanded;
};

// The nodes that the four moves lead to after one spawn. Node 0 stands for an illegal move.
using Reply = std::array<std::uint32_t, 4>;

// The nodes that share a tile sum. A spawn leads to the next layer or the one after.
class Layer {
public:
    std::vector<Node> nodes;
    std::vector<Reply> replies; // for each expanded node: its cells with a 2, then with a 4
    std::size_t first_unrated = 0;

    void clear() {
        nodes.assign(1, Node{});
        replies.clear();
        first_unrated = 1;
        slots_.assign(std::size_t{1} << first_slot_bits, 0);
        slot_bits_ = first_slot_bits;
    }

    std::uint32_t find_or_add(Packed board) {
        std::uint32_t& slot = slot_of(board);
        if (slot != 0) return slot;
        const std::uint32_t added = slot = static_cast<std::uint32_t>(nodes.size());
        nodes.push_back({board});
        if (4 * nodes.size() > slots_.size()) grow();
        return added;
    }

private:
    static constexpr int first_slot_bits = 8;

    std::uint32_t& slot_of(Packed board) {
        std::size_t at = (board * 0x9e3779b97f4a7c15) >> (64 - slot_bits_);
        while (slots_[at] != 0 && nodes[slots_[at]].board != board)
            at = (at + 1) & (slots_.size() - 1);
        return slots_[at];
    }

    void grow() {
        slot_bits_ += 2;
        slots_.assign(std::size_t{1} << slot_bits_, 0);
        for (std::uint32_t index = 1; index < nodes.size(); ++index)
            slot_of(nodes[index].board) = index;
    }

    std::vector<std::uint32_t> slots_;
    int slot_bits_ = 0;
};

} // namespace engine
