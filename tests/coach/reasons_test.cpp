#include "app/words/narration.h"
#include "app/words/review_words.h"
#include "core/slide.h"
#include "support/engine.h"

#include <set>
#include <utility>

namespace testing {
namespace {

using core::Direction;
using Kind = coach::Reason::Kind;

constexpr const char* trap = "8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0";

coach::Hint hint_on(const char* board) {
    engine::Engine engine(solutions());
    return coach::hint_for({question_on(board)}, engine);
}

std::string headline_of(const char* board) {
    return app::headline(hint_on(board));
}

TEST_CASE("a hint speaks in chances, calmly when all is well, and in words where there are none") {
    CHECK(headline_of("4,4,4/2,2,16") == "Right 93%, Left 76% to make 64.");
    CHECK(headline_of("2,4/0,0").starts_with("Down is the only move: 9"));
    CHECK(headline_of("1100000000000000").starts_with("Any move will do for 2048. "));
    CHECK(headline_of("2,4/4,2") == "No move is possible.");
    const coach::Hint wide = hint_on("8,32,8,32,16/32,8,128,16,64/64,1024,256,512,0");
    CHECK(app::headline(wide) == "Down looks best.");
    CHECK(app::move_rows(wide).back().words == "bad");
    CHECK(app::percent_text(0.999) == ">99%");
    CHECK(app::percent_text(0.001) == "<1%");
}

TEST_CASE("a hint that says any move will do adds no reason") {
    for (const char* board :
         {"1024,64,2,0/16,8,0,0/8,0,0,0/2,0,0,0", "256,64,64,4/16,4,4,2/4,0,0,0/0,0,2,0"}) {
        CHECK(headline_of(board).starts_with("Any move will do"));
        CHECK(app::reason_text(hint_on(board)).empty());
    }
}

TEST_CASE("reasons name what happens on the board, and are left out where nothing does") {
    const auto reason = [](const char* board, Direction better, Direction worse) {
        const auto found = coach::reason_for({game::parse_board(board), {}, 11, better, worse});
        return found ? app::reason_text(*found) : "";
    };
    using enum Direction;
    CHECK(reason("1024,1024/2,0", left, down) == "Left makes 2048.");
    CHECK(reason(trap, down, right) == "After Right, any new tile ends the game.");
    CHECK(reason("2,8,16/8,64,8/16,32,0/", down, right).empty());
    CHECK(reason("2,0,0/0,2,0/64,4,0", left, up) == "Up pulls the 64 out of its corner.");
    CHECK(reason("0,0,0/0,0,0/0,64,4", left, up) == "Left puts the 64 in a corner.");
    CHECK(reason("0,0,0,0/2,4,0,2/8,16,8,0/512,256,64,32", right, left).empty());
    CHECK(reason("0,0,0,0/0,2,4,2/4,16,8,4/512,256,64,32", up, left).empty());
    CHECK(reason("0,0,0,0/2,0,4,2/4,16,8,4/512,256,64,32", right, left).empty());
    CHECK(reason("0,0,0/0,0,0/2,4,0", left, up).empty());
    CHECK(reason("0,16,0/0,16,0/0,2,0", up, left) == "Up merges two 16s.");
}

bool is_cornered(const core::Board& board, core::Exponent tile) {
    for (int turns = 0; turns < 4; ++turns)
        if (core::rotate(board, turns).cells[0] >= tile) return true;
    return false;
}

// With every spawn in turn, and its chance.
template <typename Test>
double share_where(const core::Board& afterstate, Test holds) {
    double share = 0;
    for (int spawn = 0; spawn < 2 * core::cell_count(afterstate.size); ++spawn) {
        core::Board board = afterstate;
        if (std::exchange(board.cells[spawn / 2], 1 + spawn % 2) == 0 && holds(board))
            share += (spawn % 2 == 0 ? 0.9 : 0.1) / core::empty_count(afterstate);
    }
    return share;
}

// Two tiles in one row or column, with nothing between them if `touching` and only gaps if not.
bool has_pair(const core::Board& board, core::Exponent one, core::Exponent other, bool touching) {
    for (int turns = 0; turns < 4; ++turns) {
        const core::Board turned = core::rotate(board, turns);
        for (int row = 0; row < turned.size.rows; ++row) {
            std::vector<core::Exponent> tiles = app::row_of(turned, row);
            if (!touching) std::erase(tiles, 0);
            if (!std::ranges::search(tiles, std::array{one, other}).empty()) return true;
        }
    }
    return false;
}

bool has_trapped(const core::Board& board, core::Exponent tile) {
    const auto [rows, columns] = board.size;
    const auto is_wall = [&, rows = rows, columns = columns](int row, int column) {
        return row < 0 || row >= rows || column < 0 || column >= columns ||
               core::tile_at(board, row, column) >= tile + 2;
    };
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int row = cell / columns;
        const int column = cell % columns;
        if (board.cells[cell] == tile && is_wall(row - 1, column) && is_wall(row + 1, column) &&
            is_wall(row, column - 1) && is_wall(row, column + 1))
            return true;
    }
    return false;
}

std::vector<core::Exponent> edge_of(const core::Board& board, Direction edge) {
    if (edge == Direction::up || edge == Direction::down)
        return app::row_of(board, edge == Direction::up ? 0 : board.size.rows - 1);
    return app::column_of(board, edge == Direction::left ? 0 : board.size.columns - 1);
}

bool can_make(const core::Board& board, core::Exponent tile, int slides) {
    return slides > 0 && std::ranges::any_of(core::directions, [&](Direction direction) {
               return std::ranges::count(game::tiles_made(board, direction), tile) > 0 ||
                      can_make(core::slide(board, direction).board, tile, slides - 1);
           });
}

// Whether the reason's sentence would be true if it named this move. It is worked out afresh here.
bool holds_for(const coach::Reason& reason, const coach::Comparison& moves, Direction move) {
    const core::Board& before = moves.board;
    const core::Board after = core::slide(before, move).board;
    const core::Board other =
        core::slide(before, move == moves.better ? moves.worse : moves.better).board;
    const auto forced_out = [&](const core::Board& board) {
        int ways = 0;
        for (const Direction direction : core::directions)
            if (const core::Slide slide = core::slide(board, direction); slide.moved)
                ways += is_cornered(slide.board, reason.tile) ? 100 : 1;
        return ways > 0 && ways < 100;
    };
    std::vector<core::Exponent> row = edge_of(after, reason.edge);
    switch (reason.kind) {
    case Kind::makes_target: return core::largest_tile(after) == reason.tile;
    case Kind::can_lock: return std::abs(share_where(after, core::is_stuck) - reason.share) < 1e-9;
    case Kind::leaves_corner: {
        // With two such tiles, the one that counts is that of the home row.
        const core::Cell corner = present(coach::home_row(before)).cells[0];
        return is_cornered(before, reason.tile) &&
               (!is_cornered(after, reason.tile) ||
                (after.cells[corner] < reason.tile && other.cells[corner] >= reason.tile));
    }
    case Kind::can_be_forced: return share_where(after, forced_out) > 0;
    case Kind::takes_corner:
        return !is_cornered(before, reason.tile) && is_cornered(after, reason.tile);
    case Kind::merges: return std::ranges::count(game::tiles_made(before, move), reason.tile) > 0;
    case Kind::leaves_room:
        return core::empty_count(after) == core::empty_count(other) + reason.count;
    case Kind::lines_up: return has_pair(after, reason.tile, reason.tile, false);
    case Kind::keeps_beside: return has_pair(after, reason.tile, reason.tile + 1, true);
    case Kind::sets_up: return can_make(after, reason.tile, reason.count);
    case Kind::fills_row: return std::ranges::count(row, 0) == 0;
    case Kind::breaks_order:
        if (edge_of(core::slide(before, moves.better).board, reason.edge).front() <
            core::largest_tile(core::slide(before, moves.better).board))
            std::ranges::reverse(row);
        std::erase(row, 0);
        return !std::ranges::is_sorted(row, std::greater{});
    case Kind::traps: return has_trapped(after, reason.tile);
    }
    return false;
}

TEST_CASE("every reason is true of the move that it names, and false of the other") {
    core::Generator generator{5};
    std::set<Kind> seen;
    for (int round = 0; round < 4'000; ++round) {
        const bool personal = round % 2 == 0;
        const core::Board board =
            random_board(generator, personal ? core::Size{} : core::Size{2 + round % 3, 3}, 7);
        const Direction better = core::directions[random_below(generator, 4)];
        const Direction worse = core::directions[random_below(generator, 4)];
        if (!core::slide(board, better).moved || !core::slide(board, worse).moved) continue;
        const coach::Comparison moves{board, {}, 8, better, worse, personal};
        for (const coach::Reason& reason : coach::facts_between(moves)) {
            const bool tells_apart =
                holds_for(reason, moves, reason.move) &&
                !holds_for(reason, moves, reason.move == better ? worse : better);
            if (!tells_apart)
                FAIL(game::board_text(board), " ", app::reason_text(reason), " ",
                     game::direction_name(better), " ", game::direction_name(worse));
            seen.insert(reason.kind);
        }
    }
    CHECK(seen.size() == 13);
}

TEST_CASE("a review names the move that lost the game, or the bad luck") {
    game::Game blundered = game_from_board(trap);
    blundered.play(Direction::right, 0);
    CHECK(app::verdict_sentences(blundered, reviewed(blundered))[0].starts_with(
        "Move 1 lost the game: Right 0%, but Down "));

    std::set<coach::Verdict::Kind> kinds;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const game::Game perfect = coached(seeded_game(seed, {2, 2}), 1000, engine::Level::instant);
        const coach::Verdict verdict = coach::verdict_on(perfect, reviewed(perfect));
        kinds.insert(verdict.kind);
        if (verdict.kind == coach::Verdict::Kind::bad_luck) CHECK(present(verdict.fall).from > 0.5);
    }
    CHECK(kinds.contains(coach::Verdict::Kind::bad_luck));
    CHECK(kinds.contains(coach::Verdict::Kind::long_shot));
    CHECK_FALSE(kinds.contains(coach::Verdict::Kind::mistakes));
}

} // namespace
} // namespace testing
