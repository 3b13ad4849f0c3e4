#include "core/slide.h"
#include "engine/exact/solution_file.h"
#include "support/engine.h"

#include <utility>

namespace testing {
namespace {

using core::Direction;

// The chance of making the target, by the definition and with nothing but the core.
class PlainSolver {
public:
    PlainSolver(int four_chance, core::Exponent target)
        : four_(four_chance / 100.0), target_(target) {}

    double after_move(const core::Board& board) {
        if (core::largest_tile(board) >= target_) return 1;
        if (const auto found = known_.find(board.cells); found != known_.end())
            return found->second;
        double total = 0;
        for (int cell = 0; cell < core::cell_count(board.size); ++cell)
            if (board.cells[cell] == 0)
                total +=
                    (1 - four_) * after_spawn(board, cell, 1) + four_ * after_spawn(board, cell, 2);
        return known_[board.cells] = total / core::empty_count(board);
    }

private:
    double after_spawn(core::Board board, int cell, core::Exponent tile) {
        board.cells[cell] = tile;
        double best = tile >= target_ ? 1 : 0;
        for (const Direction direction : core::directions)
            if (const core::Slide slide = core::slide(board, direction); slide.moved)
                best = std::max(best, after_move(slide.board));
        return best;
    }

    double four_;
    core::Exponent target_;
    std::map<decltype(core::Board::cells), double> known_;
};

// Over every opening.
double chance_from_the_start(const game::Rules& rules) {
    const int cells = core::cell_count(rules.size);
    const auto share = [&](int tile) {
        return (tile == 2 ? rules.four_chance : 100 - rules.four_chance) / 100.0;
    };
    engine::Engine engine(solutions());
    double total = 0;
    for (int pair = 0; pair < 4 * cells * cells; ++pair) {
        core::Board board{rules.size};
        const core::Exponent first = 1 + pair % 2;
        const core::Exponent second = 1 + pair / 2 % 2;
        board.cells[pair / 4 % cells] = first;
        if (std::exchange(board.cells[pair / 4 / cells], second) != 0) continue;
        const engine::Advice advice = engine.advise({board, rules});
        total += share(first) * share(second) * *advice.chances[present(advice.best)];
    }
    return total / (cells * (cells - 1));
}

TEST_CASE("the solver agrees with a plain one on any shape, odds, goal and typed board") {
    const std::vector<std::pair<const char*, game::Rules>> cases{
        {"2,0/0,2", {{2, 2}, 10, 2}},
        {"2,0/0,4", {{2, 2}, 100, 5}},
        {"2,0,2/4,8,0", {{2, 3}, 0, 5}},
        {"2,2/16,4/0,8", {{3, 2}, 37, 5}},
        {"4096,4096/2,4/8,16/32,64", {{4, 2}, 10, 8}},
        {"128,64,32,16/2,2,4,8", {{2, 4}, 50, 8}},
        {"1073741824,2,1073741824/64,32,512/8,128,4096", {{3, 3}, 10, 9}},
        {"1024,512,256/32,64,128/16,8,0", {{3, 3}, 50, 9}}};
    for (const auto& each : cases) {
        const engine::Question question{game::parse_board(each.first), each.second};
        const engine::Advice advice = advice_on(question);
        PlainSolver plain(question.rules.four_chance, question.target());
        for (const Direction direction : core::directions)
            if (const core::Slide slide = core::slide(question.board, direction); slide.moved)
                CHECK_MESSAGE(std::abs(*advice.chances[direction] - plain.after_move(slide.board)) <
                                  1e-6,
                              std::string(each.first));
    }
}

TEST_CASE("best play from the opening has the known chances") {
    const auto check = [](const game::Rules& rules, double known) {
        CHECK(std::abs(chance_from_the_start(rules) - known) < 1e-6);
    };
    check({{2, 2}, 10, 4}, 0.962511);
    check({{2, 3}, 10, 6}, 0.939264);
    check({{3, 2}, 10, 7}, 0.056992);
    if (effort(0, 1) == 0) return;
    check({{2, 4}, 10, 8}, 0.869756);
    check({{2, 4}, 10, 9}, 0.024639);
    check({{2, 4}, 50, 8}, 0.438620);
    check({{3, 3}, 10, 9}, 0.736774);
    check({{3, 3}, 10, 10}, 0.011338);
}

TEST_CASE("chances agree with an independent solver" * doctest::skip(lacks_shared_cases())) {
    engine::Engine engine(solutions());
    for (const auto& row : table_rows(shared_cases() / "odds.tsv")) {
        const core::Board board = game::parse_board(row[0]);
        if (SANITIZED && core::cell_count(board.size) > 6) continue;
        const engine::Advice advice = engine.advise(
            {board, {board.size, game::parse_four_chance(row[1]), game::parse_goal(row[2])}});
        CAPTURE(row[0]);
        CHECK(game::tile_text(advice.target) == row[3]);
        for (const Direction direction : core::directions) {
            const std::string& expected = row[4 + core::index_of(direction)];
            CHECK(std::abs(advice.chances[direction].value_or(-1) -
                           (expected == "-" ? -1 : std::stod(expected))) < 2e-6);
        }
    }
}

TEST_CASE("among equal chances the points decide") {
    // No target can be made. The first move makes a 4, and only a spawned 4 can merge with it.
    const engine::Advice advice = advice_on(question_on("2,2/64,256"));
    CHECK(present(advice.values[Direction::left]) == doctest::Approx(4 + 0.1 * 8));
    const engine::Advice sure = advice_on(question_on("32,32,0/2,4,8"));
    CHECK(sure.chances[Direction::left] == 1);
    CHECK(sure.chances[Direction::right] == 1);
    CHECK(sure.values[Direction::left] != sure.values[Direction::right]);
}

TEST_CASE("where the best move gives up points, the values are the exact chances") {
    const engine::Advice advice = advice_on(question_on("2,0,0/2,2,16"));
    CHECK(advice.unit == engine::Unit::rating);
    for (const Direction direction : core::directions)
        CHECK(advice.values[direction] == 100 * present(advice.chances[direction]));
    CHECK(advice.values[present(advice.best)] > advice.values[Direction::right]);
    CHECK(advice_on(question_on("2,2/64,256")).unit == engine::Unit::points);
}

// With 4s only, 2x4 is solved in a moment and still fills a file.
struct CachedSolve {
    TemporaryFolder folder;
    engine::Question question = question_on("4,0,0,0/0,0,4,0", engine::Level::instant, 100);
    os::Path file = folder / "solved/2x4-100-256";

    [[nodiscard]] std::vector<engine::Advice> ask() const {
        engine::Solutions cached(folder.path());
        engine::Engine engine(cached);
        return {engine.advise(question),
                engine.advise(question_on("128,64,0,0/32,16,4,4", engine::Level::instant, 100))};
    }
};

TEST_CASE("a cache that is missing, cut short, damaged or stale costs only time") {
    const CachedSolve solve;
    const std::vector<engine::Advice> expected = solve.ask();
    const std::string whole = content_of(solve.file);
    std::string garbled = whole;
    for (std::size_t at = whole.size() / 50; at < whole.size(); at += 1000)
        garbled[at] ^= 0x55;
    for (const std::string& spoilt : {whole, std::string(), whole.substr(0, whole.size() / 2),
                                      garbled, replaced(whole, "solved 1", "solved 0")}) {
        os::replace_file(solve.file, spoilt);
        CHECK(solve.ask() == expected);
        if (spoilt != garbled) CHECK((content_of(solve.file) == whole));
    }
    std::filesystem::remove_all(solve.folder / "solved");
    os::replace_file(solve.folder / "solved", "not a folder");
    CHECK(solve.ask() == expected);
}

TEST_CASE("a cached board is not solved again") {
    const CachedSolve solve;
    const std::vector<engine::Advice> expected = solve.ask();
    engine::SolutionFile file(solve.folder.path(), solve.question.rules);
    file.open();
    engine::SolvedLayers hopeless;
    for (const std::uint64_t sum : file.sums())
        for (const engine::Solved& position : present(file.read(sum)))
            hopeless[sum].push_back({position.key, {}});
    file.write(hopeless);
    CHECK(expected[0].chances[Direction::up] > 0.9);
    CHECK(solve.ask()[0].chances[Direction::up] == 0);
}

TEST_CASE("the cache folder stays within its limit") {
    const CachedSolve solve;
    os::create_private_folder(solve.folder / "solved");
    os::replace_file(solve.folder / "solved/old", "");
    std::filesystem::resize_file(solve.folder / "solved/old", engine::SolutionFile::folder_limit);
    REQUIRE(solve.ask()[0].best);
    CHECK(std::filesystem::exists(solve.file));
    CHECK_FALSE(std::filesystem::exists(solve.folder / "solved/old"));
}

} // namespace
} // namespace testing
