#include "engine/network/layer.h"

namespace engine {

void Layer::clear() {
    boards.assign(1, 0);
    risks.assign(1, certain_loss);
    steps.assign(1, 4 * most_steps);
    reaches.assign(1, 0);
    branches.clear();
    owners.clear();
    for (std::vector<Reply>& to_tile : replies)
        to_tile.clear();
    slots_.clear();
}

inline Node& Layer::slot_of(Packed board) {
    std::size_t at = (board * 0x9e3779b97f4a7c15) >> (64 - slot_bits_);
    // One comparison finds either a free slot or this board, since the processor would often
    // mispredict a second branch.
    while (std::min<Packed>(slots_[at], boards[slots_[at]] ^ board) != 0)
        at = (at + 1) & (slots_.size() - 1);
    return slots_[at];
}

void Layer::find_or_add(std::span<const Slides> wanted, std::vector<Reply>& found) {
    auto count = static_cast<Node>(boards.size());
    const std::size_t most = count + 4 * wanted.size();
    if (2 * most > slots_.size()) {
        slot_bits_ = static_cast<int>(std::bit_width(4 * most));
        slots_.clear();
        slots_.resize(std::size_t{1} << slot_bits_);
        for (Node node = 1; node < count; ++node)
            slot_of(boards[node]) = node;
    }
    boards.resize(most);
    for (const Slides& slides : wanted) {
        Reply& reply = found.emplace_back();
        for (std::size_t move = 0; move < slides.size(); ++move) {
            Node& slot = slot_of(slides[move]);
            const Node added =
                static_cast<Node>(slot == illegal_move) & static_cast<Node>(slides[move] != 0);
            boards[count] = slides[move];
            reply[move] = slot += added * count;
            count += added;
        }
    }
    boards.resize(count);
}

} // namespace engine
