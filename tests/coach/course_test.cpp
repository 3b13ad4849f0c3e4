#include "app/words/lesson_words.h"
#include "app/words/reason_words.h"
#include "coach/aim.h"
#include "coach/combination.h"
#include "coach/moments.h"
#include "coach/personal/model_player.h"
#include "coach/personal_advice.h"
#include "core/slide.h"
#include "support/engine.h"
#include "support/stored.h"

#include <set>
#include <utility>

namespace testing {
namespace {

using core::Direction;

engine::Advice advice_in_course(const core::Board& board,
                                core::Exponent next_tile = coach::smallest_aim) {
    return present(coach::personal_advice(
        board, {},
        coach::aim_for(coach::AimChoice::automatic, core::largest_tile(board), next_tile)));
}

void check_step(const coach::LessonStep& step) {
    CAPTURE(std::string(step.position));
    const engine::Advice advice = advice_in_course(step.board());
    CHECK(advice.best == step.answer);
    CHECK(step.shown_by(step.answer).any());
    // A newcomer's hints in play are for 1024.
    const engine::Advice in_play = advice_in_course(step.board(), 10);
    CHECK(*in_play.chances[step.answer] >= *in_play.chances[*in_play.best] - 0.01);

    int sensible = 1;
    for (const Direction move : core::directions) {
        if (move == step.answer || !advice.chances[move]) continue;
        CAPTURE(std::string(game::direction_name(move)));
        sensible += coach::leaves_home(step.board(), move) ? 0 : 1;
        // Its reply is the lesson's own: it misses the idea, or gives up the corner for it.
        CHECK((step.shown_by(move).none() || (coach::leaves_home(step.board(), move) &&
                                              !coach::leaves_home(step.board(), step.answer))));
        // In the opening, all chances are close.
        if (core::largest_tile(step.board()) > 5)
            CHECK(*advice.chances[move] <= *advice.chances[step.answer] - 0.03);
    }
    CHECK(sensible >= 2);
}

TEST_CASE("every step of the course is a real choice, on which the coach and the lesson agree") {
    std::set<std::string> names;
    std::set<Direction> answers;
    for (const coach::Lesson& lesson : coach::lessons()) {
        CHECK(names.insert(lesson.name).second);
        CHECK(lesson.steps.size() >= 3);
        for (const coach::LessonStep& step : lesson.steps) {
            check_step(step);
            answers.insert(step.answer);
        }
    }
    CHECK(names.size() <= 16);
    CHECK(answers.size() == 4);
    for (const coach::TopicInfo& info : coach::topics())
        CHECK(std::ranges::count_if(coach::lessons(), [&](const coach::Lesson& lesson) {
                  return std::ranges::count(lesson.topics, info.topic) > 0;
              }) == 1);
}

const coach::Lesson& lesson_named(std::string_view name) {
    const auto found = std::ranges::find(coach::lessons(), name, &coach::Lesson::name);
    REQUIRE(found != coach::lessons().end());
    return *found;
}

TEST_CASE("stars stay under every name that a release has stored") {
    for (const char* name :
         {"opening", "corner", "line-up", "home-row", "together", "snake", "safe-move", "chain",
          "go-up", "rebuild", "trapped", "lost-corner", "crowded", "last-steps"})
        CHECK(coach::stars_by_lesson({{name, 2}}) == coach::StarsByLesson{{name, 2}});
    for (const auto& [former, now] :
         {std::pair("locked-row", "home-row"), {"unjam", "lost-corner"}}) {
        CHECK(coach::stars_by_lesson({{former, 0}}) == coach::StarsByLesson{{now, 0}});
        CHECK(coach::stars_by_lesson({{former, 3}, {now, 1}}) == coach::StarsByLesson{{now, 3}});
        CHECK(coach::stars_by_lesson({{former, 1}, {now, 2}}) == coach::StarsByLesson{{now, 2}});
    }
}

TEST_CASE(
    "a player who passed a lesson that was merged sees its stars on the one that took it in") {
    Window window;
    coach::Lesson former = lesson_named("home-row");
    former.name = "locked-row";
    window.practice.finish_lesson(former, 3);
    CHECK(window.practice.lessons_done() == store::LessonStars{{"home-row", 3}});
}

TEST_CASE("the lesson on combinations counts their moves rightly") {
    std::vector<int> moves;
    for (const coach::LessonStep& step : lesson_named("combination").steps)
        moves.push_back(present(coach::moves_to_make(step.board(), step.answer, step.tile())));
    CHECK(moves == std::vector{2, 3, 4});
    const coach::LessonStep& longest = lesson_named("combination").steps.back();
    CHECK_CONTAINS(app::reply_text(longest, longest.answer),
                   "Left, Down, Right, then Down, makes a 256.");
}

// Down, Left, Down, Right, and Up only when nothing else moves.
void play_blindly(coach::Drill& drill) {
    while (!drill.ended()) {
        const std::size_t before = drill.attempt().cursor();
        for (const Direction move :
             {Direction::down, Direction::left, Direction::down, Direction::right})
            if (!drill.ended()) drill.attempt().play(move, 0);
        if (drill.attempt().cursor() == before) drill.attempt().play(Direction::up, 0);
    }
}

void play_as_model(coach::Drill& drill, coach::CoursePart part, core::Generator& generator) {
    constexpr std::array<core::Exponent, 3> aims{9, 11, 12};
    while (!drill.ended())
        drill.attempt().play(
            present(coach::model_move(drill.attempt().board(),
                                      aims.at(static_cast<std::size_t>(part)), generator)),
            0);
}

TEST_CASE("from the third lesson on, blind moves seldom pass a drill, and the part's model player "
          "mostly does, and soon") {
    constexpr int tries = 200;
    for (const coach::Lesson& lesson : coach::lessons()) {
        CAPTURE(std::string(lesson.name));
        int blind_passes = 0;
        int model_passes = 0;
        std::size_t moves = 0;
        core::Generator generator{lesson.number()};
        for (std::uint64_t seed = 1; seed <= tries; ++seed) {
            coach::Drill drill = lesson.drill(seed);
            play_blindly(drill);
            blind_passes += drill.made() ? 1 : 0;
            drill.try_again(seed);
            play_as_model(drill, lesson.part, generator);
            model_passes += drill.made() ? 1 : 0;
            moves += drill.attempt().cursor();
        }
        if (lesson.number() >= 3) CHECK(blind_passes <= tries / 4);
        CHECK(model_passes >= tries / 2);
        CHECK(moves / tries <= (&lesson == &coach::lessons().back() ? 200 : 100));
    }
}

// Whether the best move shows the idea, and every other move that keeps the corner misses it.
bool calls_for(const core::Board& board, Direction best, coach::Idea idea) {
    const auto shown_by = coach::info_of(idea).shown_by;
    for (core::Exponent tile = 1; tile <= core::largest_tile(board); ++tile)
        if (std::ranges::all_of(core::directions, [&](Direction move) {
                return !core::slide(board, move).moved || coach::leaves_home(board, move) ||
                       shown_by(board, move, tile).any() == (move == best);
            }))
            return true;
    return false;
}

TEST_CASE("from the third lesson on, a drill opens with a choice that its lesson's idea decides") {
    for (const coach::Lesson& lesson : coach::lessons().subspan(2)) {
        CAPTURE(std::string(lesson.name));
        const core::Board board = lesson.drill(1).attempt().board();
        const engine::Advice advice = advice_in_course(board);
        CHECK(advice.target == lesson.drill(1).tile());
        CHECK_FALSE(coach::leaves_home(board, *advice.best));
        CHECK(std::ranges::any_of(lesson.steps, [&](const coach::LessonStep& step) {
            return calls_for(board, *advice.best, step.idea);
        }));
        for (const Direction move : core::directions)
            if (move != advice.best && advice.chances[move])
                CHECK(*advice.chances[move] <= *advice.chances[*advice.best] - 0.03);
    }
}

TEST_CASE("the last drill builds a second 1024 beside a 2048, from tiles under 512") {
    const coach::Drill drill = coach::lessons().back().drill(1);
    CHECK(drill.tile() == 12);
    for (const auto& [tile, count] : {std::pair(11, 1), {10, 1}, {9, 0}})
        CHECK(std::ranges::count(drill.attempt().board().cells, tile) == count);
}

// Tries a lesson's claim on random boards, of which enough must meet its condition.
template <typename Prepare, typename Claim>
void check_claim(Prepare meets_condition, Claim claim) {
    core::Generator generator{11};
    int tried = 0;
    for (int round = 0; round < 20'000; ++round) {
        core::Board board = random_board(generator, {}, 7);
        // Whole rows are often empty in play, and seldom at random.
        std::fill_n(board.cells.begin(), 4 * random_below(generator, 4), 0);
        board.cells[12] = 9;
        if (!meets_condition(board)) continue;
        ++tried;
        if (!claim(board)) FAIL(game::board_text(board));
    }
    CHECK(tried >= 50);
}

core::Board slid(const core::Board& board, Direction move) {
    return core::slide(board, move).board;
}

bool is_locked_line(const core::Board& board, int first, int stride) {
    for (int cell = first; cell < first + 4 * stride; cell += stride)
        if (board.cells[cell] == 0 ||
            (cell > first && board.cells[cell] == board.cells[cell - stride]))
            return false;
    return true;
}

TEST_CASE("the lessons' claims about the corner and locked lines hold on random boards") {
    check_claim([](const core::Board&) { return true; },
                [](const core::Board& board) {
                    return slid(board, Direction::left).cells[12] == 9 &&
                           slid(board, Direction::down).cells[12] == 9;
                });
    check_claim([](const core::Board& board) { return is_locked_line(board, 12, 1); },
                [](const core::Board& board) {
                    return std::ranges::equal(
                        std::span(board.cells).subspan(12, 4),
                        std::span<const core::Exponent>(slid(board, Direction::right).cells)
                            .subspan(12, 4));
                });
    check_claim([](const core::Board& board) { return is_locked_line(board, 0, 4); },
                [](const core::Board& board) { return slid(board, Direction::up).cells[12] == 9; });
}

TEST_CASE("the lessons' claims about forced moves and crowded boards hold on random boards") {
    check_claim(
        [](const core::Board& board) {
            return std::ranges::none_of(
                std::array{Direction::left, Direction::right, Direction::down},
                [&](Direction move) { return core::slide(board, move).moved; });
        },
        [](const core::Board& board) {
            for (int first = 0; first < 16; first += 4)
                if (!is_locked_line(board, first, 1) &&
                    std::ranges::count(std::span(board.cells).subspan(first, 4), 0) != 4)
                    return false;
            return game::tiles_made(board, Direction::down).empty();
        });
    check_claim(
        [](const core::Board& board) {
            return core::empty_count(board) == 1 && board.cells[5] != 0 &&
                   (board.cells[5] == board.cells[6] || board.cells[5] == board.cells[9]);
        },
        [](const core::Board& board) { return coach::locking_share(board, {}) == 0; });
}

TEST_CASE("the lessons' ways back to the corner work on random boards") {
    // The largest tile stands in a locked row, above a small tile and a gap.
    check_claim(
        [](core::Board& board) {
            board.cells[8] = std::exchange(board.cells[12], 1);
            board.cells[15] = 0;
            return is_locked_line(board, 8, 1);
        },
        [](const core::Board& board) {
            return slid(slid(board, Direction::right), Direction::down).cells[12] == 9;
        });
    // It stands in a locked column, beside a small tile that has room to rise.
    check_claim(
        [](core::Board& board) {
            board.cells[13] = std::exchange(board.cells[12], 1);
            board.cells[0] = 0;
            return is_locked_line(board, 1, 4);
        },
        [](const core::Board& board) {
            return slid(slid(board, Direction::up), Direction::left).cells[12] == 9;
        });
}

TEST_CASE("a lesson asks, points at the tiles after one wrong try, and tells after two") {
    coach::LessonRun run(coach::lesson_on(coach::Topic::line_up));
    CHECK(run.tiles_pointed_out().none());
    for (const Direction wrong : {Direction::left, Direction::down}) {
        CHECK(app::question_text(run).find("Right") == std::string::npos);
        REQUIRE(run.try_move(wrong));
        CHECK_CONTAINS(app::reply_text(run.step(), wrong), "the 64s are not in line");
        run.go_on();
        CHECK(run.tiles_pointed_out().count() == 2);
    }
    CHECK(app::question_text(run).ends_with("Try Right."));
    run.try_move(Direction::right);
    run.go_on();
    CHECK(run.steps_done() == 1);
    CHECK_FALSE(run.tells_answer());
}

TEST_CASE("a drill earns stars by how it was passed") {
    const coach::Lesson& lesson = coach::lesson_on(coach::Topic::corner);
    coach::Drill drill = lesson.drill(1);
    while (!drill.ended())
        drill.attempt().play(*advice_in_course(drill.attempt().board()).best, 0);
    CHECK(coach::result_of(drill).stars == 3);
    drill.helped = true;
    CHECK(coach::result_of(drill).stars == 1);

    std::set<int> stars;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        drill.try_again(seed);
        for (core::Generator generator{seed}; !drill.ended();)
            drill.attempt().play(core::directions[random_below(generator, 4)], 0);
        const coach::DrillResult result = coach::result_of(drill);
        stars.insert(result.stars);
        CHECK((result.stars > 0) == drill.made());
    }
    CHECK(stars.contains(0));
    CHECK(stars.contains(2));
}

TEST_CASE("a failed drill blames the move that its review does, and gives the same reason") {
    int turning_points = 0;
    for (const coach::Lesson& lesson : coach::lessons())
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            CAPTURE(std::string(lesson.name));
            CAPTURE(seed);
            coach::Drill drill = lesson.drill(seed);
            play_blindly(drill);
            if (drill.made()) continue;
            const game::Game& game = drill.attempt();
            // Every third player has set the aim to 8192.
            const auto choice = seed % 3 != 0
                                    ? coach::AimChoice::automatic
                                    : static_cast<coach::AimChoice>(
                                          static_cast<int>(coach::AimChoice::first_tile) + 4);
            const coach::Review review = coach::review_up_to_aim(
                game, coach::aim_for(choice, core::largest_tile(game.board())));
            const coach::DrillResult result = coach::result_of(drill, choice);
            if (const auto turning = coach::turning_point(review)) {
                ++turning_points;
                CHECK(present(result.missed).number == turning->number);
            }
            if (!result.missed) continue;
            const std::uint32_t number = result.missed->number;
            CHECK(std::ranges::count(coach::highlights_of(game, review).moments, number,
                                     &coach::Moment::number) == 1);
            CHECK(result.missed->played == game.steps()[number - 1].direction);
            CHECK(result.missed->better == review.moves[number - 1].best);
            CHECK_CONTAINS(app::result_text(result), "At move " + std::to_string(number) + ",");
            CHECK(app::reason_text(result.missed->reason) ==
                  app::reason_text(review.reason_at(number)));
        }
    CHECK(turning_points >= 30);
}

TEST_CASE("a drill that is lost at once blames that move") {
    coach::Drill drill = lesson_named("crowded").drill(1);
    for (std::uint64_t seed = 2; seed < 50 && !drill.ended(); ++seed) {
        drill.try_again(seed);
        drill.attempt().play(Direction::left, 0);
    }
    REQUIRE(drill.ended());
    CHECK_CONTAINS(app::result_text(coach::result_of(drill)),
                   "At move 1, Right was better than Left.");
}

} // namespace
} // namespace testing
