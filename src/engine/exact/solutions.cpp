#include "engine/exact/solutions.h"

#include "engine/exact/solution_file.h"
#include "engine/exact/solver.h"

#include <thread>

namespace engine {
namespace {

// Every opening board is one of these single tiles plus a spawn.
void add_openings(Solver& solver, core::Size size) {
    for (int cell = 0; cell < core::cell_count(size); ++cell)
        for (const core::Exponent tile : {1, 2}) {
            core::Board board{size};
            board.cells[cell] = tile;
            solver.add_root(board);
        }
}

bool merge_into(SolvedLayer& layer, SolvedLayer&& more) {
    const std::size_t before = layer.size();
    SolvedLayer both;
    if (before == 0)
        both = std::move(more);
    else
        std::ranges::set_union(layer, more, std::back_inserter(both), {}, &Solved::key,
                               &Solved::key);
    layer = std::move(both);
    return layer.size() > before;
}

// Clears the progress when solving ends, also by an exception.
struct ProgressReset {
    std::atomic<float>& share;
    ~ProgressReset() { share = -1; }
};

} // namespace

Solutions::Solutions(std::optional<os::Path> cache_folder, void (*on_progress)())
    : cache_folder_(std::move(cache_folder)), on_progress_(on_progress) {}

Solutions::~Solutions() = default;

void Solutions::note_progress(double share) {
    const auto percent = [](double part) { return static_cast<int>(100 * part); };
    if (percent(progress_.exchange(static_cast<float>(share))) != percent(share) &&
        on_progress_ != nullptr)
        on_progress_();
}

std::optional<double> Solutions::progress() const {
    const double share = progress_;
    return share >= 0 ? std::optional(share) : std::nullopt;
}

SolvedLayers Solutions::solve(const game::Rules& rules, std::span<const core::Board> afterstates,
                              const Cancellation& cancellation) {
    std::unique_lock lock(mutex_, std::defer_lock);
    while (!lock.try_lock()) {
        cancellation.check();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    switch_rules({lying_flat(rules.size), rules.four_chance, rules.goal});

    bool lengthy = false;
    const auto rooted_solver = [&] {
        Solver solver(rules_, {[this](std::uint64_t sum) { return kept_layer(sum); },
                               [&](double share) {
                                   cancellation.check();
                                   if (lengthy) note_progress(share);
                               }});
        for (const core::Board& afterstate : afterstates)
            solver.add_root(afterstate);
        return solver;
    };
    const std::uint64_t sum = core::tile_sum(afterstates.front());
    if (Solver brief = rooted_solver(); brief.list(Solver::few_positions)) return brief.solve(sum);

    // The player must wait anyway, so every game under these rules is solved now and cached. The
    // file is opened again first, since another process may just have written it.
    lengthy = true;
    const ProgressReset shown{progress_};
    file_->open();
    Solver solver = rooted_solver();
    add_openings(solver, rules_.size);
    solver.list();
    SolvedLayers solved = solver.solve(sum);
    keep(solved, sum);
    return solved;
}

void Solutions::switch_rules(const game::Rules& rules) {
    if (file_ && rules == rules_) return;
    kept_.clear();
    file_ = std::make_unique<SolutionFile>(cache_folder_, rules);
    rules_ = rules;
    file_->open();
}

const SolvedLayer* Solutions::kept_layer(std::uint64_t sum) {
    if (!is_kept_layer(sum)) return nullptr;
    if (const auto found = kept_.find(sum); found != kept_.end()) return &found->second;
    std::optional<SolvedLayer> layer = file_->read(sum);
    return layer ? &(kept_[sum] = std::move(*layer)) : nullptr;
}

// Leaves only the wanted layer in `solved`.
void Solutions::keep(SolvedLayers& solved, std::uint64_t wanted_sum) {
    SolvedLayer wanted = solved[wanted_sum];
    bool grown = false;
    for (auto& [sum, layer] : solved) {
        if (!is_kept_layer(sum)) continue;
        kept_layer(sum);
        grown = merge_into(kept_[sum], std::move(layer)) || grown;
    }
    solved = {{wanted_sum, std::move(wanted)}};
    if (!grown) return;
    for (const std::uint64_t sum : file_->sums())
        kept_layer(sum);
    file_->write(kept_);
}

} // namespace engine
