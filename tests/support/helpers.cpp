#include "support/helpers.h"

#include "os/system.h"
#include "text/lines.h"

#include <thread>

namespace testing {

namespace fs = std::filesystem;

// Not ASCII, so that every test with files is also one of Unicode paths.
TemporaryFolder::TemporaryFolder()
    : path_(fs::temp_directory_path() /
            os::path_from("2048 测试-" + std::to_string(os::entropy()))) {
    fs::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::permissions(path_, fs::perms::owner_all, ignored);
    fs::remove_all(path_, ignored);
}

void check_contains(std::string_view text, std::string_view part, const char* file, int line) {
    CHECK_MESSAGE(contains(text, part), std::string(file), ":", line, ": '", part,
                  "' is not in: ", text);
}

std::string content_of(const os::Path& file) {
    return os::read_file(file, game::largest_game_file);
}

os::Path source_path(std::string_view relative) {
    return os::path_from(SOURCE_FOLDER) / relative;
}

std::string fixture(std::string_view name) {
    return content_of(source_path("tests/fixtures") / name);
}

os::Path shared_cases() {
    return source_path("../shared/cases");
}

bool lacks_shared_cases() {
    return !fs::exists(shared_cases());
}

std::vector<std::vector<std::string>> table_rows(const os::Path& tsv) {
    const std::string content = content_of(tsv);
    std::vector<std::vector<std::string>> rows;
    for (const std::string_view line : text::split(content, "\n")) {
        const auto fields = text::split(line, "\t");
        rows.emplace_back(fields.begin(), fields.end());
    }
    rows.erase(rows.begin());
    return rows;
}

void spin_until(const std::function<bool()>& done) {
    const auto deadline = os::steady_now() + std::chrono::minutes(EMULATED ? 20 : 2);
    while (!done()) {
        if (os::steady_now() > deadline) throw std::runtime_error("the wait timed out");
        std::this_thread::yield();
    }
}

void wait_until(const std::function<bool()>& done) {
    spin_until([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        return done();
    });
}

int effort(int quick, int thorough) {
    return os::environment("LONG_TESTS") ? thorough : quick;
}

int random_below(core::Generator& generator, int limit) {
    return static_cast<int>(core::draw(generator) % static_cast<unsigned>(limit));
}

core::Board random_board(core::Generator& generator, core::Size size, int largest_tile) {
    core::Board board{size};
    for (int cell = 0; cell < core::cell_count(size); ++cell)
        board.cells[cell] = static_cast<core::Exponent>(random_below(generator, largest_tile + 1));
    return board;
}

game::Game seeded_game(std::uint64_t seed, core::Size size) {
    return game::Game(
        game::dealt_setup({size, core::classic_four_chance, game::default_goal(size)}, seed));
}

game::Game game_from_board(std::string_view board) {
    const core::Board start = game::parse_board(board);
    game::Setup setup = seeded_game(1, start.size).setup();
    setup.start = start;
    setup.opening = game::Opening::chosen;
    return game::Game(setup);
}

game::Game random_game(std::uint64_t seed, core::Size size, std::size_t moves) {
    game::Game game = seeded_game(seed, size);
    core::Generator generator{~seed};
    while (game.cursor() < moves && !game.over())
        game.play(core::directions[random_below(generator, 4)],
                  static_cast<std::uint32_t>(random_below(generator, 250)));
    return game;
}

} // namespace testing
