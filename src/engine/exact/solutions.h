#pragma once

#include "engine/exact/worth.h"
#include "engine/judge/judge.h"
#include "os/files.h"

#include <mutex>

namespace engine {

class SolutionFile;

// What has been solved for the rules last asked about, shared by every thread and kept on disk.
class Solutions {
public:
    // `on_progress` is called from the solving thread, whenever progress() has risen by a percent.
    explicit Solutions(std::optional<os::Path> cache_folder = std::nullopt,
                       void (*on_progress)() = nullptr);
    ~Solutions();

    // The afterstates must share a tile sum. The result holds them, and usually the next moves'
    // too.
    SolvedLayers solve(const game::Rules& rules, std::span<const core::Board> afterstates,
                       const Cancellation& cancellation);

    // From 0 to 1 while a solve is under way that takes more than a moment.
    [[nodiscard]] std::optional<double> progress() const;

private:
    void note_progress(double share);
    void switch_rules(const game::Rules& rules);
    const SolvedLayer* kept_layer(std::uint64_t sum);
    void keep(SolvedLayers& solved, std::uint64_t wanted_sum);

    std::optional<os::Path> cache_folder_;
    void (*on_progress_)();
    std::mutex mutex_;
    std::atomic<float> progress_ = -1;
    game::Rules rules_;
    std::unique_ptr<SolutionFile> file_;
    SolvedLayers kept_; // the layers that have been read or solved so far
};

} // namespace engine
