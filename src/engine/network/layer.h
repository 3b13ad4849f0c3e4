#pragma once

#include "engine/network/logistic.h"
#include "engine/network/packed.h"

#include <span>
#include <vector>

namespace engine {

// The chance that play reaches a node, out of whole_reach. The unit is as small as the sum over
// four moves allows, since a search cannot expand a node whose chance rounds to 0.
using Reach = std::uint32_t;
constexpr Reach whole_reach = UINT32_MAX / 4;

// A board between its slide and its spawn, as its place in a layer.
using Node = std::uint32_t;
constexpr Node illegal_move = 0;

// What the four moves lead to: as boards, with 0 for an illegal move, and as nodes.
using Slides = std::array<Packed, 4>;
using Reply = std::array<Node, 4>;

// A node that has been expanded.
struct Branch {
    Node node = illegal_move;
    std::uint32_t empty_cells = 0;
    Reach reach = 0;
};

// The nodes that share a tile sum. A 2 leads to the next layer and a 4 to the one after. All is
// kept in flat lists, so that the search's loops have no jumps that a processor must guess.
class Layer {
public:
    // These are indexed by node. The last three grow only when the new boards are rated.
    std::vector<Packed> boards;
    std::vector<Risk> risks;
    std::vector<int> steps; // the risk as log-odds
    std::vector<Reach> reaches;

    std::vector<Branch> branches;

    // By empty cell of a branch: which branch, and the replies to a 2 and to a 4 there.
    std::vector<std::uint32_t> owners;
    std::array<std::vector<Reply>, 2> replies;

    void clear();

    // Appends a reply to `found` for each of `wanted`.
    void find_or_add(std::span<const Slides> wanted, std::vector<Reply>& found);

private:
    Node& slot_of(Packed board);

    std::vector<Node> slots_;
    int slot_bits_ = 0;
};

} // namespace engine
