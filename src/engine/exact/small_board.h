#pragma once

#include "core/board.h"

#include <memory>
#include <span>

namespace engine {

constexpr int most_solved_cells = 9;

// A board of up to nine cells at six bits a cell, the same for all its turns and reflections.
using Key = std::uint64_t;

Key key_of(const core::Board& board);

// With no more rows than columns, as a key holds it.
core::Size lying_flat(core::Size size);

core::Exponent largest_in(Key key);

// A move after a spawn. An illegal one leads to key 0 and is worth nothing, which spares the solver
// a branch.
struct Answer {
    Key afterstate;
    float points;
    core::Exponent largest;
};

using Answers = std::array<Answer, 4>;

// Slides keys of one shape, remembering what core::slide does to each line. For one thread.
class Slider {
public:
    static std::unique_ptr<Slider> for_size(core::Size size);
    virtual ~Slider() = default;

    using Buffer = std::array<Answers, most_solved_cells>;

    // Finds the moves that follow when this tile appears in each empty cell in turn.
    virtual std::span<const Answers> answers(Key afterstate, core::Exponent tile,
                                             Buffer& buffer) = 0;
};

} // namespace engine
