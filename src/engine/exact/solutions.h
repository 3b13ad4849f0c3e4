#pragma once

#include "engine/exact/worth.h"
#include "engine/judge.h"
#include "os/files.h"

#include <mutex>

namespace engine {

class SolutionFile;

// What has been solved for the rules last asked about, shared by every thread and kept on disk.
class Solutions {
public:
    explicit Solutions(std::optional<os::Path> cache_folder = std::nullopt);
    ~Solutions();
    Solutions(const Solutions&) = delete;
    Solutions& operator=(const Solutions&) = delete;

    // Layers that hold these afterstates, which share a sum, and as a rule those of the next moves.
    SolvedLayers solve(const game::Rules& rules, std::span<const core::Board> afterstates,
                       const Cancellation& cancellation);

    // From 0 to 1 while a solve is under way that takes more than a moment.
    [[nodiscard]] std::optional<double> progress() const;

private:
    void turn_to(const game::Rules& rules);
    const SolvedLayer* kept_layer(std::uint64_t sum);
    void keep(SolvedLayers& solved, std::uint64_t wanted_sum);

    std::optional<os::Path> cache_folder_;
    std::mutex mutex_;
    std::atomic<double> progress_ = -1;
    game::Rules rules_;
    std::unique_ptr<SolutionFile> file_;
    SolvedLayers kept_; // as far as they have been read
};

} // namespace engine
