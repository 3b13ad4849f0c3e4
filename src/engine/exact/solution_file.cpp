#include "engine/exact/solution_file.h"

#include "game/notation.h"

#include <cstring>

// A file is a line of text, the Place of its index, the index and the layers. Numbers are in this
// machine's byte order; on another the checksums fail.
namespace engine {
namespace {

namespace fs = std::filesystem;

// The file's version. Raise it whenever a Worth would come out differently.
constexpr int solver_version = 1;

template <typename Item>
std::string_view bytes_of(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

std::uint64_t checksum_of(std::string_view bytes) {
    std::uint64_t sum = bytes.size() + 1;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        sum = (sum ^ word) * 0x9e3779b97f4a7c15;
        sum ^= sum >> 32;
    }
    return sum;
}

} // namespace

SolutionFile::SolutionFile(const std::optional<os::Path>& folder, const game::Rules& rules) {
    const std::string name = game::size_text(rules.size) + "-" + std::to_string(rules.four_chance) +
                             "-" + game::tile_text(rules.goal);
    if (folder) path_ = *folder / "solved" / name;
    header_ = "2048-solved " + std::to_string(solver_version) + " " + name + "\n";
}

template <typename Item>
std::optional<std::vector<Item>> SolutionFile::read_checked(const Place& place) {
    if (place.count > folder_limit / sizeof(Item) || place.offset > folder_limit)
        return std::nullopt;
    std::vector<Item> items(place.count);
    stream_.seekg(static_cast<std::streamoff>(place.offset));
    stream_.read(reinterpret_cast<char*>(items.data()),
                 static_cast<std::streamsize>(items.size() * sizeof(Item)));
    if (!stream_ || checksum_of(bytes_of<Item>(items)) != place.checksum) return std::nullopt;
    return items;
}

void SolutionFile::open() {
    index_.clear();
    std::error_code ignored;
    if (!path_ || !fs::is_regular_file(*path_, ignored)) return;
    stream_ = std::ifstream(*path_, std::ios::binary);
    std::string header(header_.size(), '\0');
    Place index{};
    stream_.read(header.data(), std::ssize(header));
    stream_.read(reinterpret_cast<char*>(&index), sizeof index);
    // In the index's own Place, `sum` is the length of the file.
    if (!stream_ || header != header_ || index.sum != fs::file_size(*path_, ignored)) return;
    index_ = read_checked<Place>(index).value_or(index_);
    fs::last_write_time(*path_, fs::file_time_type::clock::now(), ignored);
}

std::vector<std::uint64_t> SolutionFile::sums() const {
    std::vector<std::uint64_t> found(index_.size());
    std::ranges::transform(index_, found.begin(), &Place::sum);
    return found;
}

std::optional<SolvedLayer> SolutionFile::read(std::uint64_t sum) {
    const auto place = std::ranges::find(index_, sum, &Place::sum);
    if (place == index_.end()) return std::nullopt;
    std::optional<SolvedLayer> layer = read_checked<Solved>(*place);
    if (!layer) index_.clear();
    return layer;
}

void SolutionFile::write(const SolvedLayers& layers) {
    stream_.close();
    index_.clear();
    std::vector<Place> index;
    const std::uint64_t index_offset = header_.size() + sizeof(Place);
    std::uint64_t length = index_offset + layers.size() * sizeof(Place);
    for (const auto& [sum, layer] : layers) {
        index.push_back({sum, length, layer.size(), checksum_of(bytes_of<Solved>(layer))});
        length += bytes_of<Solved>(layer).size();
    }
    if (!path_ || length > folder_limit) return;
    const Place index_place{length, index_offset, index.size(),
                            checksum_of(bytes_of<Place>(index))};
    std::vector<std::string_view> pieces{header_, bytes_of<Place>({&index_place, 1}),
                                         bytes_of<Place>(index)};
    for (const auto& [sum, layer] : layers)
        pieces.push_back(bytes_of<Solved>(layer));
    try {
        os::create_private_folder(path_->parent_path());
        make_room(length);
        os::replace_file(*path_, pieces);
    } catch (const std::system_error&) {
        // The file is only a cache, so a failed write just means solving the board again next time.
    }
}

void SolutionFile::make_room(std::uintmax_t bytes) const {
    std::vector<fs::directory_entry> others;
    for (const fs::directory_entry& entry : fs::directory_iterator(path_->parent_path()))
        if (entry.is_regular_file() && entry.path() != *path_) others.push_back(entry);
    std::ranges::sort(others, std::greater{},
                      [](const fs::directory_entry& entry) { return entry.last_write_time(); });
    for (const fs::directory_entry& entry : others) {
        bytes += entry.file_size();
        if (bytes > folder_limit) fs::remove(entry);
    }
}

} // namespace engine
