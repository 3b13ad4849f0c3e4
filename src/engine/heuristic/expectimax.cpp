#include "engine/heuristic/expectimax.h"

#include "core/generator.h"
#include "core/slide.h"

namespace engine {
namespace {

constexpr std::array<Budget, level_count> choosing_budgets{
    {{550, 11'000}, {12'000, 200'000}, {300'000, 1'200'000}}};
constexpr std::array<Budget, level_count> weighing_budgets{
    {{250, 3'000}, {3'000, 20'000}, {60'000, 300'000}}};

constexpr int deepest = 24;

// How far behind the best a move may look and still be searched.
constexpr Value margin = 3'000;
constexpr Value first_root_margin = 20'000;

// On an open board an even sample of the cells says as much as all of them.
constexpr int most_cells_tried = 8;

std::uint64_t hash_of(const core::Board& afterstate) {
    core::Generator mixer;
    for (int cell = 0; cell < core::cell_count(afterstate.size); ++cell)
        mixer.state = mixer.state * 0x100000001b3 + afterstate.cells[cell];
    return core::draw(mixer);
}

} // namespace

Value Expectimax::Options::best_value() const {
    Value best = 0;
    for (int index = 0; index < count; ++index)
        best = std::max(best, items[index].value);
    return best;
}

Expectimax::Expectimax(const Question& question, Purpose purpose, Cache& cache)
    : question_(question), purpose_(purpose), tidiness_(question.board),
      rating_cost_(4 + core::cell_count(question.board.size) * 2 / 5), cache_(cache),
      budget_(at_level(purpose == Purpose::choose ? choosing_budgets : weighing_budgets,
                       question.level)) {}

ByMove<Value> Expectimax::search() {
    cache_.forget();
    Options settled = options_on(question_.board);
    for (int depth = 1; depth <= deepest && spent_ < budget_.deepen_below; ++depth) {
        const Value floor = settled.best_value() - first_root_margin / depth;
        const auto is_dropped = [&](const Option& option) { return option.value < floor; };
        if (purpose_ == Purpose::choose)
            settled.count -= static_cast<int>(std::ranges::remove_if(settled, is_dropped).size());
        if (settled.count < (purpose_ == Purpose::choose ? 2 : 1)) break;
        Options deeper = settled;
        for (Option& option : deeper)
            option.value = value_of(option.afterstate, depth);
        if (spent_ >= budget_.abandon_at) break;
        settled = deeper;
    }
    ByMove<Value> values;
    for (const Option& option : settled)
        values[option.direction] = option.value;
    return values;
}

Expectimax::Options Expectimax::options_on(const core::Board& board) const {
    Options legal;
    for (const core::Direction direction : core::directions)
        if (const core::Slide slide = core::slide(board, direction); slide.moved)
            legal.items[legal.count++] = {slide.board, direction, tidiness_.of(slide.board)};
    return legal;
}

Value Expectimax::value_of(const core::Board& afterstate, int depth) {
    const std::uint64_t key = hash_of(afterstate);
    if (const Value* known = cache_.find(key, depth)) return *known;
    if (spent_ >= budget_.abandon_at) return 0;

    const int stride = (core::empty_count(afterstate) + most_cells_tried - 1) / most_cells_tried;
    const int fours = question_.rules.four_chance;
    // A rare 4 is searched one ply less.
    const int four_depth = depth - (fours <= 25 ? 2 : 1);
    std::int64_t total = 0;
    std::int64_t weight = 0;
    int seen = 0;
    for (core::Cell cell = 0; cell < core::cell_count(afterstate.size); ++cell) {
        if (afterstate.cells[cell] != 0 || seen++ % stride != 0) continue;
        total += std::int64_t{100 - fours} * best_reply(afterstate, cell, 1, depth - 1);
        total += std::int64_t{fours} * best_reply(afterstate, cell, 2, four_depth);
        weight += 100;
    }
    const auto expected = static_cast<Value>(total / std::max<std::int64_t>(weight, 1));
    cache_.remember(key, depth, expected);
    return expected;
}

Value Expectimax::best_reply(core::Board board, core::Cell cell, core::Exponent tile, int depth) {
    board.cells[cell] = tile;
    Options options = options_on(board);
    spent_ += options.count * rating_cost_ + 1;
    const Value static_best = options.best_value();
    if (depth <= 0) return static_best;
    Value best = 0;
    for (const Option& option : options)
        if (option.value >= static_best - margin)
            best = std::max(best, value_of(option.afterstate, depth));
    return best;
}

} // namespace engine
