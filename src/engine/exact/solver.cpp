#include "engine/exact/solver.h"

#include "engine/judge/advice.h"

#include <future>

namespace engine {
namespace {

constexpr double listing_share = 0.45;

// One spawned tile's part in a position's worth, summed over the cells.
struct Part {
    std::uint64_t chance = 0;
    float points = 0;
    std::uint32_t cells = 0;
};

Part part_of(std::span<const Answers> spawns, const KeyTable<Solved>& later, core::Exponent target,
             bool spawn_made_target) {
    Part part{0, 0, static_cast<std::uint32_t>(spawns.size())};
    for (const Answers& answers : spawns) {
        std::array<Worth, 4> moves;
#pragma GCC unroll 4
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Answer& move = answers[index];
            const Worth& worth = later.at(move.afterstate).worth;
            moves[index] = {move.largest >= target ? Worth::certain : worth.chance,
                            move.points + worth.points};
        }
        const Worth best = moves[best_of(moves)];
        part.chance += spawn_made_target ? Worth::certain : best.chance;
        part.points += best.points;
    }
    return part;
}

// Works one position ahead, so that the table's slots have arrived when they are wanted.
template <typename Position, typename Table, typename Visit>
void for_each_position(const std::vector<Position>& positions, Slider& slider, core::Exponent tile,
                       const Table& later, Visit visit) {
    std::array<Slider::Buffer, 2> buffers{};
    std::span<const Answers> coming;
    for (std::size_t index = 0; index <= positions.size(); ++index) {
        const std::span<const Answers> present = coming;
        if (index < positions.size())
            coming = slider.answers(positions[index].key, tile, buffers[index % 2]);
        for (const Answers& answers : coming)
#pragma GCC unroll 4
            for (const Answer& move : answers)
                later.prefetch(move.afterstate);
        if (index > 0) visit(positions[index - 1].key, present);
    }
}

} // namespace

Solver::Solver(const game::Rules& rules, Hooks hooks)
    : rules_(rules), hooks_(std::move(hooks)),
      sliders_{Slider::for_size(rules.size), Slider::for_size(rules.size)} {}

void Solver::add_root(const core::Board& afterstate) {
    frontier_[core::tile_sum(afterstate)].add({key_of(afterstate)});
}

// The 2s and the 4s lead to different layers, so two threads never meet.
void Solver::for_each_tile(std::size_t positions,
                           const std::function<void(core::Exponent)>& work) const {
    constexpr std::size_t worth_a_thread = 2'000;
    std::future<void> fours;
    if (rules_.four_chance > 0)
        fours = std::async(positions >= worth_a_thread ? std::launch::async | std::launch::deferred
                                                       : std::launch::deferred,
                           work, 2);
    if (rules_.four_chance < 100) work(1);
    if (fours.valid()) fours.get();
}

Solver::Layer Solver::split_off_known(std::uint64_t sum, std::vector<Listed> positions) const {
    Layer layer{std::move(positions), {}};
    if (const SolvedLayer* known = hooks_.known(sum))
        std::erase_if(layer.unsolved, [&](const Listed& position) {
            const Worth* worth = find_in(*known, position.key);
            if (worth != nullptr) layer.known.push_back({position.key, *worth});
            return worth != nullptr;
        });
    return layer;
}

bool Solver::list(std::size_t most) {
    while (!frontier_.empty() && listed_count_ <= most) {
        const std::uint64_t sum = frontier_.begin()->first;
        const Layer& layer = layers_[sum] =
            split_off_known(sum, frontier_.begin()->second.entries());
        frontier_.erase(frontier_.begin());
        if (layer.unsolved.empty()) continue;
        listed_count_ += layer.unsolved.size();
        const std::array later{
            &frontier_.try_emplace(sum + 2, 2 * layer.unsolved.size()).first->second,
            &frontier_.try_emplace(sum + 4, 2 * layer.unsolved.size()).first->second};
        for_each_tile(layer.unsolved.size(), [&](core::Exponent tile) {
            KeyTable<Listed>& table = *later[tile - 1];
            for_each_position(layer.unsolved, *sliders_[tile - 1], tile, table,
                              [&](Key /*position*/, std::span<const Answers> spawns) {
                                  for (const Answers& answers : spawns)
#pragma GCC unroll 4
                                      for (const Answer& move : answers)
                                          table.add({move.afterstate});
                              });
        });
        // No game lasts longer than this many layers.
        const auto most_layers = static_cast<double>(2U << core::cell_count(rules_.size));
        hooks_.progress(listing_share *
                        std::min(static_cast<double>(layers_.size()) / most_layers, 1.0));
    }
    return frontier_.empty();
}

SolvedLayer Solver::value(const Layer& layer, const std::array<const KeyTable<Solved>*, 2>& later) {
    std::array<std::vector<Part>, 2> parts;
    parts.fill(std::vector<Part>(layer.unsolved.size()));
    for_each_tile(layer.unsolved.size(), [&](core::Exponent tile) {
        Part* part = parts[tile - 1].data();
        for_each_position(layer.unsolved, *sliders_[tile - 1], tile, *later[tile - 1],
                          [&](Key position, std::span<const Answers> spawns) {
                              const core::Exponent largest = largest_in(position);
                              *part++ = part_of(spawns, *later[tile - 1],
                                                target_after(std::max(largest, tile), rules_.goal),
                                                tile >= target_after(largest, rules_.goal));
                          });
    });
    const int percent = rules_.four_chance;
    SolvedLayer solved = layer.known;
    solved.reserve(solved.size() + layer.unsolved.size());
    for (std::size_t index = 0; index < layer.unsolved.size(); ++index) {
        const Part& twos = parts[0][index];
        const Part& fours = parts[1][index];
        const std::uint32_t weight = 100 * std::max(twos.cells, fours.cells);
        const std::uint64_t chance = (100 - percent) * twos.chance + percent * fours.chance;
        const float points = static_cast<float>(100 - percent) * twos.points +
                             static_cast<float>(percent) * fours.points;
        solved.push_back({layer.unsolved[index].key,
                          {static_cast<std::uint32_t>((chance + weight / 2) / weight),
                           points / static_cast<float>(weight)}});
    }
    return solved;
}

SolvedLayers Solver::solve(std::uint64_t wanted_sum) {
    SolvedLayers kept;
    std::map<std::uint64_t, KeyTable<Solved>> later;
    std::size_t done = 0;
    while (!layers_.empty()) {
        const auto last = layers_.extract(std::prev(layers_.end()));
        const std::uint64_t sum = last.key();
        SolvedLayer solved = value(last.mapped(), {&later[sum + 2], &later[sum + 4]});
        later.erase(later.upper_bound(sum + 2), later.end());
        KeyTable<Solved>& table = later[sum] = KeyTable<Solved>(3 * solved.size() / 2);
        for (const Solved& position : solved)
            table.add(position);
        if (listed_count_ <= few_positions || is_kept_layer(sum) || sum == wanted_sum) {
            std::ranges::sort(solved, {}, &Solved::key);
            kept[sum] = std::move(solved);
        }
        done += last.mapped().unsolved.size();
        hooks_.progress(listing_share + (1 - listing_share) * static_cast<double>(done) /
                                            static_cast<double>(listed_count_ + 1));
    }
    return kept;
}

} // namespace engine
