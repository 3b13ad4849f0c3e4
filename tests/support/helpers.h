#pragma once

#include "game/formats/game_file.h"
#include "game/notation.h"
#include "os/files.h"
#include "support/skip.h"
#include "test_paths.h"
#include "text/lines.h"
#include "text/translate.h"

#include <doctest/doctest.h>

#include <functional>
#include <ostream>

namespace testing {

class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const os::Path& path() const { return path_; }
    os::Path operator/(std::string_view name) const { return path_ / os::path_from(name); }

private:
    os::Path path_;
};

// The value of an optional that the test cannot go on without.
template <typename Value>
Value present(std::optional<Value> value) {
    if (!value) throw std::runtime_error("a value is missing");
    return std::move(*value);
}

// The message of the text::Error that the work throws, or "no error".
template <typename Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const text::Error& error) {
        return error.what();
    }
    return "no error";
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// Shows the whole text on failure.
void check_contains(std::string_view text, std::string_view part, const char* file, int line);
#define CHECK_CONTAINS(text, part) testing::check_contains(text, part, __FILE__, __LINE__)

using text::replaced;

std::string content_of(const os::Path& file);
os::Path source_path(std::string_view relative);
std::string fixture(std::string_view name);

// Cases from outside the project, used when they are there.
os::Path shared_cases();
bool lacks_shared_cases();
std::vector<std::vector<std::string>> table_rows(const os::Path& tsv);

// For work on another thread. Throws in the end, so a hang fails the test.
void wait_until(const std::function<bool()>& done);

// The same without sleeping, for a moment that must not be missed.
void spin_until(const std::function<bool()>& done);

// `quick`, or `thorough` when LONG_TESTS is set.
int effort(int quick, int thorough);

int random_below(core::Generator& generator, int limit);
core::Board random_board(core::Generator& generator, core::Size size, int largest_tile);

game::Game seeded_game(std::uint64_t seed, core::Size size = {});
game::Game game_from_board(std::string_view board);

// Plays at random until the game is over or has this many moves.
game::Game random_game(std::uint64_t seed, core::Size size, std::size_t moves);

} // namespace testing
