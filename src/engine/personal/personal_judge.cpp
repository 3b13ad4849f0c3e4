#include "engine/personal/personal_judge.h"

#include "core/slide.h"
#include "engine/network/network.h"
#include "engine/personal/personal_network.h"

// Built into the program by tools/embed.
std::span<const unsigned char> embedded_aim_512();
std::span<const unsigned char> embedded_aim_1024();
std::span<const unsigned char> embedded_aim_2048();
std::span<const unsigned char> embedded_aim_4096();
std::span<const unsigned char> embedded_aim_8192();

namespace engine {
namespace {

const Rater& personal_network(core::Exponent aim) {
    constexpr std::array networks{embedded_network<personal_layout<9>, embedded_aim_512>,
                                  embedded_network<personal_layout<10>, embedded_aim_1024>,
                                  embedded_network<personal_layout<11>, embedded_aim_2048>,
                                  embedded_network<personal_layout<12>, embedded_aim_4096>,
                                  embedded_network<personal_layout<13>, embedded_aim_8192>};
    return networks.at(aim - smallest_aim)();
}

// The chance of making the aim once the spawn has fallen, over the moves that may be chosen next.
double chance_after_spawn(Packed afterstate, std::uint32_t sum, core::Spawn spawn,
                          core::Exponent aim) {
    const Candidates candidates = model_candidates(
        afterstate | Packed{spawn.tile} << (4 * spawn.cell), sum + (1U << spawn.tile), aim);
    const Risk miss = mean_miss(candidates, misses_of(candidates, personal_network(aim)));
    // Only a move that makes the aim is certain, so no other can tie with it.
    return static_cast<double>(certain_loss - std::max(miss, 1)) / certain_loss;
}

} // namespace

std::optional<PersonalAdvice> personal_advice(const core::Board& board, const game::Rules& rules,
                                              core::Exponent aim) {
    if (board.size != core::Size{4, 4} || rules.four_chance != core::classic_four_chance ||
        aim < smallest_aim || aim > largest_aim || core::largest_tile(board) >= aim)
        return std::nullopt;
    ByMove<double> chances;
    for (const core::Direction direction : core::directions)
        if (const core::Slide slide = core::slide(board, direction); slide.moved)
            chances[direction] = personal_chance(slide.board, aim);
    const core::Direction best = std::ranges::max(
        core::directions, {}, [&](core::Direction direction) { return chances[direction]; });
    if (!chances[best]) return std::nullopt;
    return PersonalAdvice{aim, best, chances};
}

double personal_chance(const core::Board& afterstate, core::Exponent aim) {
    if (core::largest_tile(afterstate) >= aim) return 1;
    const Packed packed = pack(afterstate);
    const auto sum = static_cast<std::uint32_t>(core::tile_sum(afterstate));
    // Each chance is a multiple of 2^-30, so the total is exact in whatever order cells come.
    double total = 0;
    for (core::Cell cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        if (afterstate.cells[cell] == 0)
            total += (100 - core::classic_four_chance) *
                         chance_after_spawn(packed, sum, {cell, 1}, aim) +
                     core::classic_four_chance * chance_after_spawn(packed, sum, {cell, 2}, aim);
    return total / (100 * std::max(core::empty_count(afterstate), 1));
}

double spawn_luck(const core::Board& afterstate, core::Spawn spawn, core::Exponent aim) {
    if (core::largest_tile(afterstate) >= aim) return 0;
    const auto sum = static_cast<std::uint32_t>(core::tile_sum(afterstate));
    return chance_after_spawn(pack(afterstate), sum, spawn, aim) - personal_chance(afterstate, aim);
}

} // namespace engine
