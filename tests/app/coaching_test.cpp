#include "app/coaching/lessons.h"
#include "app/words/coach_words.h"
#include "core/slide.h"
#include "support/engine.h"
#include "support/stored.h"

#include <set>

namespace testing {
namespace {

using core::Direction;
using Kind = app::Reason::Kind;

constexpr const char* trap = "8,32,8,32/32,8,32,16/8,128,16,64/1024,256,512,0";

std::string headline_of(const char* board) {
    return app::headline(advice_on(question_on(board)));
}

TEST_CASE("a hint speaks in chances, calmly when all is well, and in words where there are none") {
    CHECK(headline_of("4,4,4/2,2,16") == "Right 93%, Left 76% to make 64.");
    CHECK(headline_of("2,4/0,0").starts_with("Down is the only move: 9"));
    CHECK(headline_of("1100000000000000").starts_with("Any move will do for 2048. "));
    CHECK(headline_of("2,4/4,2") == "No move is possible.");
    const engine::Question wide = question_on("8,32,8,32,16/32,8,128,16,64/64,1024,256,512,0");
    CHECK(app::headline(advice_on(wide)) == "Down looks best.");
    CHECK(app::standings(wide, advice_on(wide)).back().words == "bad");
    CHECK(app::percent_text(0.999) == ">99%");
    CHECK(app::percent_text(0.001) == "<1%");
}

TEST_CASE("reasons name what happens on the board, and are left out where nothing does") {
    const auto reason = [](const char* board, Direction better, Direction worse) {
        return app::reason_text(app::reason_for({game::parse_board(board), 10, 11, better, worse}));
    };
    using enum Direction;
    CHECK(reason("1024,1024/2,4", left, right) == "Left makes 2048.");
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

bool is_true(const app::Reason& reason, const core::Board& before, const core::Board& worse) {
    const core::Board after = core::slide(before, reason.move).board;
    const auto forced_out = [&](const core::Board& board) {
        int ways = 0;
        for (const Direction direction : core::directions)
            if (const core::Slide slide = core::slide(board, direction); slide.moved)
                ways += is_cornered(slide.board, reason.tile) ? 100 : 1;
        return ways > 0 && ways < 100;
    };
    switch (reason.kind) {
    case Kind::makes_target: return core::largest_tile(after) == reason.tile;
    case Kind::can_lock: return std::abs(share_where(after, core::is_stuck) - reason.share) < 1e-9;
    case Kind::leaves_corner:
        return is_cornered(before, reason.tile) && !is_cornered(after, reason.tile);
    case Kind::can_be_forced: return share_where(after, forced_out) > 0;
    case Kind::takes_corner:
        return !is_cornered(before, reason.tile) && is_cornered(after, reason.tile);
    case Kind::merges:
        return std::ranges::count(before.cells, reason.tile - 1) >= 2 &&
               core::slide(before, reason.move).points >= core::tile_value(reason.tile);
    case Kind::leaves_room:
        return core::empty_count(after) == core::empty_count(worse) + reason.cells;
    }
    return false;
}

TEST_CASE("every reason that is given is true") {
    core::Generator generator{5};
    std::set<Kind> seen;
    for (int round = 0; round < 20'000; ++round) {
        const core::Board board = random_board(generator, {2 + round % 3, 3 + round % 2}, 7);
        const Direction better = core::directions[random_below(generator, 4)];
        const Direction worse = core::directions[random_below(generator, 4)];
        if (!core::slide(board, better).moved || !core::slide(board, worse).moved) continue;
        const auto reason = app::reason_for({board, 10, 8, better, worse});
        if (!reason) continue;
        REQUIRE_MESSAGE(is_true(*reason, board, core::slide(board, worse).board),
                        game::board_text(board), " ", app::reason_text(reason));
        seen.insert(reason->kind);
    }
    CHECK(seen.size() == 7);
}

TEST_CASE("a review names the move that lost the game, or the bad luck") {
    game::Game blundered = game_from_board(trap);
    blundered.play(Direction::right, 0);
    CHECK(app::verdict_text(blundered, reviewed(blundered))
              .starts_with("Move 1 lost the game: Right 0%, but Down "));

    std::set<app::Verdict::Kind> kinds;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const game::Game perfect = coached(seeded_game(seed, {2, 2}), 1000, engine::Level::instant);
        const app::Verdict verdict = app::verdict_on(perfect, reviewed(perfect));
        kinds.insert(verdict.kind);
        if (verdict.kind == app::Verdict::Kind::bad_luck) CHECK(verdict.chance < 0.5);
    }
    CHECK(kinds.contains(app::Verdict::Kind::bad_luck));
    CHECK(kinds.contains(app::Verdict::Kind::long_shot));
    CHECK_FALSE(kinds.contains(app::Verdict::Kind::lost_by_move));
}

TEST_CASE("the engine confirms each lesson's answer, at every level") {
    for (const app::Lesson& lesson : app::lessons())
        for (const engine::Level level :
             {engine::Level::instant, engine::Level::fast, engine::Level::deep}) {
            engine::Question question = lesson.question();
            question.level = level;
            CHECK_MESSAGE(advice_on(question).best == lesson.answer, std::string(lesson.title));
        }
}

TEST_CASE("a missed puzzle comes back until it is solved twice, and is collected only once") {
    Window window;
    const game::Record record{random_game(1, {}, 10'000), "guest", {}};
    const engine::Review review = reviewed(record.game);
    CHECK(window.puzzles.collect({store::PlayerId{7}, "Ann"}, record, review) == 0);
    const std::size_t count = window.puzzles.collect({}, record, review);
    REQUIRE(count >= 2);
    const store::Puzzle worst = window.puzzles.queue({})[0];
    CHECK(worst.board == record.game.position_after(review.worst(1)[0].number - 1).board);

    window.puzzles.record_answer(worst, engine::Grade::blunder);
    CHECK(window.puzzles.queue({}).back().id == worst.id);
    std::size_t answers = 0;
    for (; !window.puzzles.queue({}).empty() && answers < 20; ++answers)
        window.puzzles.record_answer(window.puzzles.queue({})[0], engine::Grade::good);
    CHECK(answers == count + 1);
    CHECK(window.puzzles.collect({}, record, review) == 0);
}

} // namespace
} // namespace testing
