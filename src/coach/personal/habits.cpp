#include "coach/personal/habits.h"

#include "engine/heuristic/tidiness.h"
#include "engine/network/logistic.h"

#include <vector>

namespace coach {
namespace {

// The weights of the features, in hundredths of a logit. They were fitted to people's moves.
constexpr std::array<int, 4> direction_weights{0, -203, -54, -46};
constexpr int empty_cell_weight = 92;
constexpr int fixed_top_row_weight = 53;
constexpr int corner_weight = 25;
constexpr int next_merge_weight = 18;
constexpr int chain_weight = 38;
constexpr int tidiness_weight = 120;

// A change of one part in this many of the fatal disorder counts as 1, before tanh limits it.
constexpr int tidiness_sensitivity = 30;

// A chain adds up tiles along a path, and each step counts 0.6 times as much as the one before.
constexpr std::array<std::uint32_t, 4> chain_cell_factors{125, 75, 45, 27};
constexpr std::array<std::uint32_t, 4> chain_row_factors{459, 60, 8, 1};

constexpr int count_empty(engine::Packed board) {
    return std::popcount(engine::empty_cells(board));
}

struct LineFacts {
    std::uint32_t chain = 0;
    std::int16_t disorder = 0;
    std::uint8_t merges = 0;
    core::Exponent largest = 0;
};

const std::vector<LineFacts>& line_facts() {
    static const std::vector<LineFacts> table = [] {
        std::vector<LineFacts> lines(0x10000);
        for (engine::Packed row = 0; row < lines.size(); ++row) {
            const core::Board line = engine::unpack(row, {1, 4});
            const engine::Packed slid =
                engine::RowTable::instance().slides(row, 4)[core::index_of(core::Direction::left)];
            LineFacts& facts = lines[row];
            for (std::size_t cell = 0; cell < chain_cell_factors.size(); ++cell)
                facts.chain += chain_cell_factors[cell] * core::tile_value(line.cells[cell]);
            facts.disorder = static_cast<std::int16_t>(engine::line_disorder(line, 0, 1, 4));
            facts.merges = static_cast<std::uint8_t>(count_empty(slid) - count_empty(row));
            facts.largest = core::largest_tile(line);
        }
        return lines;
    }();
    return table;
}

constexpr engine::Packed mirrored(engine::Packed board) {
    board = (board & 0x0f0f0f0f0f0f0f0f) << 4 | (board >> 4 & 0x0f0f0f0f0f0f0f0f);
    return (board & 0x00ff00ff00ff00ff) << 8 | (board >> 8 & 0x00ff00ff00ff00ff);
}

constexpr engine::Packed upside_down(engine::Packed board) {
    return std::rotl((board & 0x0000ffff0000ffff) << 16 | (board >> 16 & 0x0000ffff0000ffff), 32);
}

// A symmetry's three bits say whether to engine::transpose, then to mirror, then to turn upside
// down.
constexpr engine::Packed under_symmetry(engine::Packed board, int symmetry) {
    if ((symmetry & 4) != 0) board = engine::transpose(board);
    if ((symmetry & 2) != 0) board = mirrored(board);
    return (symmetry & 1) != 0 ? upside_down(board) : board;
}

constexpr std::size_t index_under_symmetry(core::Direction direction, int symmetry) {
    const std::size_t index = core::index_of(direction) ^ ((symmetry & 4) != 0 ? 2 : 0);
    const bool sideways = index >= core::index_of(core::Direction::left);
    return index ^ ((symmetry & (sideways ? 2 : 1)) != 0 ? 1 : 0);
}

// The path runs along the top row, back along the second, and so on.
inline std::uint32_t chain_of(engine::Packed board, const LineFacts* lines) {
    const engine::Packed path =
        (board & 0x0000ffff0000ffff) | (mirrored(board) & 0xffff0000ffff0000);
    std::uint32_t chain = 0;
#pragma GCC unroll 4
    for (std::size_t row = 0; row < chain_row_factors.size(); ++row)
        chain += chain_row_factors[row] * lines[path >> (16 * row) & 0xffff].chain;
    return chain;
}

struct BoardFacts {
    int disorder = 0;
    int most_merges = 0; // that one slide could make
    core::Exponent largest = 0;
};

inline BoardFacts facts_of(engine::Packed board, const LineFacts* lines) {
    BoardFacts facts;
#pragma GCC unroll 2
    for (const engine::Packed rows : {board, engine::transpose(board)}) {
        int merges = 0;
#pragma GCC unroll 4
        for (int shift = 0; shift < 64; shift += 16) {
            const LineFacts& line = lines[rows >> shift & 0xffff];
            facts.disorder += line.disorder;
            facts.largest = std::max(facts.largest, line.largest);
            merges += line.merges;
        }
        facts.most_merges = std::max(facts.most_merges, merges);
    }
    return facts;
}

} // namespace

Habits::Habits(engine::Packed position) {
    const LineFacts* const lines = line_facts().data();
    // Equal chains are told apart by the board, so that mirrored positions are played alike.
    std::pair<std::uint32_t, engine::Packed> best;
#pragma GCC unroll 8
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        const engine::Packed view = under_symmetry(position, symmetry);
        const std::pair chain_and_view{chain_of(view, lines), view};
        if (chain_and_view > best) symmetry_ = symmetry;
        best = std::max(best, chain_and_view);
    }
    const BoardFacts facts = facts_of(position, lines);
    disorder_ = facts.disorder;
    disorder_scale_ =
        static_cast<int>(engine::fatal_disorder(facts.largest)) / tidiness_sensitivity;
}

int Habits::score(core::Direction direction, engine::Packed afterstate) const {
    const LineFacts* const lines = line_facts().data();
    const engine::Packed view = under_symmetry(afterstate, symmetry_);
    const BoardFacts facts = facts_of(view, lines);
    const bool top_row_fixed =
        engine::empty_cells(view, 1) == 0 && lines[view & 0xffff].merges == 0;
    const int counted =
        direction_weights[index_under_symmetry(direction, symmetry_)] +
        empty_cell_weight * count_empty(view) + (top_row_fixed ? fixed_top_row_weight : 0) +
        ((view & 0xf) == facts.largest ? corner_weight : 0) + next_merge_weight * facts.most_merges;
    const int chain_steps =
        engine::fixed_log2(chain_of(view, lines) | 1) / (0x10000 / engine::steps_per_logit);
    // This is tanh of the gain in tidiness, since tanh x = 2 engine::logistic(2x) - 1.
    const int tidiness_steps = engine::logistic(2 * engine::steps_per_logit *
                                                (disorder_ - facts.disorder) / disorder_scale_) /
                                   (engine::certain_loss / (2 * engine::steps_per_logit)) -
                               engine::steps_per_logit;
    return (counted * engine::steps_per_logit + chain_weight * chain_steps +
            tidiness_weight * tidiness_steps) /
           100;
}

} // namespace coach
