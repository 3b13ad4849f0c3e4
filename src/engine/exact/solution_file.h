#pragma once

#include "engine/exact/worth.h"
#include "game/setup.h"
#include "os/files.h"

#include <fstream>

namespace engine {

// The kept layers of one set of rules, on disk. It is only a cache: whatever is wrong with a file
// makes it read as empty, and whatever stops a write is ignored.
class SolutionFile {
public:
    // The folder never holds more. The files used longest ago make room.
    static constexpr std::uintmax_t folder_limit = std::uintmax_t{256} << 20;

    SolutionFile(const std::optional<os::Path>& folder, const game::Rules& rules);

    // Reads the index afresh. The file stays open, so another window may replace it.
    void open();

    [[nodiscard]] std::vector<std::uint64_t> sums() const;

    // Nothing if the layer is not there. A damaged one also empties the index.
    std::optional<SolvedLayer> read(std::uint64_t sum);

    void write(const SolvedLayers& layers);

private:
    struct Place {
        std::uint64_t sum, offset, count, checksum;
    };

    template <typename Item>
    std::optional<std::vector<Item>> read_checked(const Place& place);
    void make_room(std::uintmax_t bytes) const;

    std::optional<os::Path> path_;
    std::string header_;
    std::ifstream stream_;
    std::vector<Place> index_;
};

} // namespace engine
