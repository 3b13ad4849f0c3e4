#include "core/slide.h"
#include "support/helpers.h"

#include <algorithm>

namespace testing {
namespace {

using core::Direction;

core::Board mirrored(const core::Board& board) {
    core::Board result = board;
    for (int row = 0; row < board.size.rows; ++row)
        std::reverse(&result.cells[core::cell_at(board.size, row, 0)],
                     &result.cells[core::cell_at(board.size, row, board.size.columns - 1)] + 1);
    return result;
}

bool has_gap_or_pair(const core::Board& board) {
    for (int row = 0; row < board.size.rows; ++row)
        for (int column = 0; column < board.size.columns; ++column) {
            const core::Exponent tile = core::tile_at(board, row, column);
            if (tile == 0 || (row > 0 && tile == core::tile_at(board, row - 1, column)) ||
                (column > 0 && tile == core::tile_at(board, row, column - 1)))
                return true;
        }
    return false;
}

TEST_CASE("a row slides and merges alike in all four directions") {
    struct Row {
        std::string before, after;
        std::uint64_t points;
    };
    const std::vector<Row> rows{
        {"0,0,0,2", "2,0,0,0", 0},  {"2,4,0,0", "2,4,0,0", 0},
        {"2,0,0,2", "4,0,0,0", 4},  {"8,8,16,0", "16,16,0,0", 16},
        {"2,2,2,2", "4,4,0,0", 8},  {"4,4,4,0", "8,4,0,0", 8},
        {"4,2,2,0", "4,4,0,0", 4},  {"2,4,2,4", "2,4,2,4", 0},
        {"2,2,4,4", "4,8,0,0", 12}, {"131072,131072,0,0", "262144,0,0,0", 262144}};
    for (const Row& row : rows) {
        int turns = 0;
        for (const Direction direction :
             {Direction::left, Direction::up, Direction::right, Direction::down}) {
            CAPTURE(row.before);
            const core::Slide slide = core::slide(
                core::rotate(game::parse_board(row.before + "/0,0,0,0"), turns), direction);
            CHECK(slide.board == core::rotate(game::parse_board(row.after + "/0,0,0,0"), turns++));
            CHECK(slide.points == row.points);
            CHECK(slide.moved == (row.before != row.after));
        }
    }
}

TEST_CASE("rotation is clockwise, on rectangles too") {
    const core::Board board = game::parse_board("2,4,8/16,32,64");
    CHECK(game::board_text(core::rotate(board, 1)) == "16,2/32,4/64,8");
    CHECK(game::board_text(core::rotate(board, 2)) == "64,32,16/8,4,2");
    CHECK(game::board_text(core::rotate(board, 3)) == "8,64/4,32/2,16");
}

TEST_CASE("tiles and scores pass 32 bits") {
    const core::Slide slide = core::slide(core::Board{{2, 2}, {40, 40}}, Direction::left);
    CHECK(slide.points == 2'199'023'255'552);
    CHECK(game::board_text(slide.board) == "2199023255552,0/0,0");
}

TEST_CASE("moves agree with the original web game" * doctest::skip(lacks_shared_cases())) {
    const auto cases = table_rows(shared_cases() / "moves.tsv");
    REQUIRE(cases.size() == 400);
    for (const auto& row : cases) {
        const core::Board before = game::parse_board(row[0]);
        const core::Slide slide =
            core::slide(before, core::directions[std::string_view("UDLR").find(row[1])]);
        CHECK(game::board_text(slide.board) == row[2]);
        CHECK(std::to_string(slide.points) == row[3]);
        CHECK(core::is_stuck(before) == (row[4] == "1"));
    }
}

TEST_CASE("on any board a slide keeps the sum, commutes with mirroring and traces every tile") {
    core::Generator generator{1};
    for (int round = 0; round < 3000; ++round) {
        const core::Board board = random_board(
            generator, {2 + random_below(generator, 9), 2 + random_below(generator, 9)}, 4);
        for (const Direction direction : core::directions) {
            core::Trace trace;
            const core::Slide slide = core::slide(board, direction, &trace);
            REQUIRE(core::tile_sum(slide.board) == core::tile_sum(board));
            REQUIRE(slide.moved == (slide.board != board));
            constexpr std::array opposite{Direction::up, Direction::down, Direction::right,
                                          Direction::left};
            REQUIRE(core::slide(mirrored(board), opposite[core::index_of(direction)]).board ==
                    mirrored(slide.board));

            core::Board rebuilt{board.size};
            for (int cell = 0; cell < core::cell_count(board.size); ++cell)
                if (const core::Cell to = trace.destination[cell]; board.cells[cell] != 0)
                    rebuilt.cells[to] =
                        static_cast<core::Exponent>(board.cells[cell] + (trace.merged[to] ? 1 : 0));
            REQUIRE(rebuilt == slide.board);
        }
    }
}

TEST_CASE("a board is stuck exactly when it has no gap and no pair") {
    core::Generator generator{2};
    int stuck = 0;
    for (int round = 0; round < 3000; ++round) {
        const core::Board board = random_board(
            generator, {2 + random_below(generator, 3), 2 + random_below(generator, 3)}, 12);
        REQUIRE(core::is_stuck(board) == !has_gap_or_pair(board));
        stuck += static_cast<int>(core::is_stuck(board));
    }
    CHECK(stuck > 300);
    CHECK(stuck < 2700);
}

TEST_CASE("the generator is SplitMix64, and can jump") {
    core::Generator generator;
    CHECK(core::draw(generator) == 0xe220a8397b1dcdaf);
    CHECK(core::draw(generator) == 0x6e789e6aa1b965f4);
    CHECK(core::generator_after(0, 2).state == generator.state);
}

TEST_CASE("spawns fall evenly on the empty cells, with fours at the chosen rate") {
    const core::Board board = game::parse_board("0,2,0/2,0,2/2,2,0");
    for (const int four_chance : {0, 10, 50, 100}) {
        core::Generator generator{3};
        std::array<int, 9> by_cell{};
        int fours = 0;
        for (int round = 0; round < 40'000; ++round) {
            const core::Spawn spawn = core::choose_spawn(board, four_chance, generator);
            ++by_cell[spawn.cell];
            fours += spawn.tile - 1;
        }
        for (int cell = 0; cell < 9; ++cell)
            CHECK(std::abs(by_cell[cell] - (board.cells[cell] == 0 ? 10'000 : 0)) <=
                  (board.cells[cell] == 0 ? 350 : 0));
        CHECK(std::abs(fours - 400 * four_chance) <= (four_chance % 100 == 0 ? 0 : 400));
    }
    core::Generator generator{4};
    CHECK(core::choose_spawn(game::parse_board("0,2/4,8"), 10, generator).cell == 0);
}

} // namespace
} // namespace testing
