#include "app/coaching/aim.h"
#include "app/coaching/puzzle_picker.h"
#include "app/puzzle_supply.h"
#include "app/words/progress_words.h"
#include "app/words/review_words.h"
#include "core/slide.h"
#include "support/engine.h"

#include "support/stored.h"

namespace testing {
namespace {

using core::Direction;
using enum app::AimChoice;

app::Hint personal_hint(const core::Board& board) {
    engine::Engine engine(solutions());
    return app::hint_for({{board, {}}, app::aim_for(automatic, board)}, engine);
}

game::Game typical_game(std::uint64_t seed, core::Exponent aim) {
    core::Generator generator{seed};
    return app::model_game(aim, generator);
}

app::PersonalReview review_of(const game::Game& game, core::Exponent aim) {
    return present(app::review_personally(game, aim));
}

TEST_CASE("the aim is twice the largest tile, at least 512, and in play at least the next tile") {
    const core::Board small = game::parse_board("64,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    const core::Board large = game::parse_board("1024,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    CHECK(app::aim_for(automatic, small) == 9);
    CHECK(app::aim_for(automatic, large) == 11);
    CHECK(app::aim_for(automatic, large, 12) == 12);
    CHECK_FALSE(app::aim_for(automatic, small, std::nullopt));
    CHECK_FALSE(app::aim_for(off, small));
    CHECK(app::aim_for(first_tile, large) == 9);

    const auto next = [](std::vector<core::Exponent> largest) {
        return app::next_tile_after(largest);
    };
    CHECK(next({7, 7, 7, 7}) == 10);
    CHECK(next({7, 7, 7, 9, 9}) == 9);
    CHECK(next({7, 7, 9, 9, 11}) == 10);
    CHECK_FALSE(next({13, 13, 14, 7, 7}));
}

TEST_CASE("the next tile goes by the last 20 games that were finished by hand, without help") {
    Window window;
    const auto keep = [&](int count, const char* board, bool assisted, bool scripted) {
        game::Game game = game_from_board(board);
        game.play(Direction::left, 0);
        game.assisted = assisted;
        game.scripted = scripted;
        for (int kept = 0; kept < count; ++kept)
            window.keep(game);
    };
    const char* lost_at_2048 = "0,8,16,32/16,32,64,128/8,16,32,64/16,32,64,2048";
    keep(30, "0,8,16,32/16,32,64,128/8,16,32,64/16,32,64,128", false, false);
    keep(20, lost_at_2048, true, false);
    keep(20, lost_at_2048, false, true);
    keep(20, "0,0,0,2048/0,0,0,0/0,0,0,0/0,0,0,0", false, false);
    keep(11, lost_at_2048, false, false);
    CHECK(window.records.next_tile() == 9);
    keep(1, lost_at_2048, false, false);
    CHECK(window.records.next_tile() == 12);
}

TEST_CASE(
    "a personal hint gives the chance and a reason, and names a move to avoid when two are close") {
    const app::Hint clear =
        personal_hint(game::parse_board("0,0,0,0/0,0,0,2/4,8,2,16/0,256,64,16"));
    CHECK(app::headline(clear) ==
          "Left: " + app::percent_text(*clear.advice().chances[Direction::left]) + " to make 512.");
    CHECK(app::reason_text(clear) == "It puts the 256 in a corner.");
    CHECK_FALSE(clear.by_engine);

    const app::Hint close = personal_hint(game::parse_board("0,0,0,0/0,0,0,0/2,0,0,0/256,256,0,0"));
    CHECK(close.close_moves() == 2);
    CHECK_CONTAINS(app::headline(close), "is close, but avoid Up.");
    CHECK(app::reason_text(close).starts_with("Unlike Up, "));
}

TEST_CASE(
    "where no plain fact explains an error, a consequence may, and it favours the better move") {
    int shown = 0;
    for (std::uint64_t seed = 1; shown < 3 && seed < 20; ++seed) {
        const game::Game game = typical_game(seed, 9);
        for (const engine::GradedMove& move : review_of(game, 9).graded.worst(10)) {
            const app::Explanation why =
                app::explain(game.position_after(move.number - 1).board, {}, move);
            if (!why.consequence) continue;
            ++shown;
            CHECK_FALSE(why.reason);
            const bool is_good = why.consequence->kind == app::Consequence::Kind::tile_made;
            CHECK((why.consequence->after_better > why.consequence->after_worse) == is_good);
            CHECK_CONTAINS(app::explanation_text(why), "% of games; after ");
        }
    }
    CHECK(shown >= 3);
}

TEST_CASE("accuracy follows skill: the hints score 100, random moves little, and people between") {
    double by_model = 0;
    double at_random = 0;
    constexpr int games = 8;
    for (int seed = 1; seed <= games; ++seed) {
        by_model += review_of(typical_game(seed, 10), 10).graded.accuracy / games;
        at_random += review_of(random_game(seed, {}, 1000), 10).graded.accuracy / games;
    }
    CHECK(at_random < 20);
    CHECK(by_model > 35);
    CHECK(by_model < 90);
    const core::Board board = game::parse_board("0,0,0,0/2,0,0,0/8,64,2,0/256,128,16,4");
    CHECK(review_of(app::continuation(board, *personal_hint(board).advice().best, 9), 9)
              .graded.accuracy == 100);
}

TEST_CASE("a verdict blames luck only when luck outweighs the mistakes") {
    using Kind = app::PersonalVerdict::Kind;
    int blamed = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const game::Game game = random_game(seed, {}, 1000);
        const app::PersonalReview review = review_of(game, 9);
        const app::PersonalVerdict verdict = app::verdict_on(game, review);
        CHECK((verdict.kind == Kind::bad_luck) == (-review.luck() > review.lost_by_errors()));
        if (verdict.kind == Kind::bad_luck) continue;
        ++blamed;
        CHECK(present(verdict.fall).move == review.graded.worst(1).at(0).number);
    }
    CHECK(blamed >= 8);

    // The best move, and then the one new tile in ten that ends the game.
    game::Game unlucky = game_from_board("0,8,16,32/16,32,64,2/8,16,32,64/256,128,64,128");
    REQUIRE(unlucky.append({Direction::left, {3, 2}}) == game::StepFault::none);
    REQUIRE(unlucky.over());
    const app::PersonalReview review = review_of(unlucky, 9);
    CHECK(review.luck() < 0);
    CHECK(app::verdict_sentences(unlucky, app::combine(review, {}))[0].starts_with("Bad luck"));
}

TEST_CASE("past the aim, a review goes on with the engine's grades") {
    game::Game game = game_from_board("256,256,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
    for (const Direction direction : {Direction::up, Direction::left, Direction::down})
        game.play(direction, 0);
    const app::GameReview review = app::combine(app::review_personally(game, 9), reviewed(game));
    REQUIRE(review.graded.moves.size() == 2);
    CHECK(review.graded.moves[0].personal);
    CHECK(review.graded.moves[0].chance(Direction::left) == 1);
    CHECK(review.graded.moves[1].target == 11);
    CHECK(app::verdict_sentences(game, review)[0] == "You made 512 with move 1.");
}

TEST_CASE("the coach agrees with every step of the course") {
    std::set<std::string> names;
    for (const app::Lesson& lesson : app::lessons()) {
        CAPTURE(std::string(lesson.name));
        CHECK(names.insert(lesson.name).second);
        CHECK(lesson.steps.size() >= 3);
        CHECK(lesson.steps.size() <= 10);
        CHECK(core::largest_tile(game::parse_board(lesson.drill_board)) + 1 == lesson.drill_tile);
        game::Game game = lesson.game();
        for (const app::LessonStep& step : lesson.steps) {
            CAPTURE(std::string(step.move));
            const Direction taught = game.steps()[game.cursor()].direction;
            // A newcomer's hints in play are for 1024.
            for (const core::Exponent next_tile : {9, 10}) {
                const engine::Advice advice = present(app::personal_advice_on(
                    game.board(), {}, app::aim_for(automatic, game.board(), next_tile)));
                CHECK(*advice.chances[taught] >= *advice.chances[*advice.best] - 0.01);
            }
            const engine::Advice advice = personal_hint(game.board()).advice();
            for (const char letter : std::string_view(step.wrong))
                CHECK(present(advice.chances.slots.at(std::string_view("UDLR").find(letter))) <=
                      *advice.chances[taught] - app::clear_loss);
            game.redo();
        }
    }
    for (const app::ThemeInfo& info : app::themes())
        CHECK(std::ranges::count(app::lessons(), info.theme, &app::Lesson::theme) > 0);
}

TEST_CASE("puzzles have a clear answer and a theme, stand apart, and are mostly roomy") {
    std::size_t count = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const game::Game game = typical_game(seed, 10);
        const std::vector<store::Puzzle> puzzles = app::pick_puzzles(game, review_of(game, 10));
        std::size_t roomy = 0;
        std::vector<std::uint64_t> sums;
        for (const store::Puzzle& puzzle : puzzles) {
            engine::Engine engine(solutions());
            const app::Hint hint = app::hint_for(app::question_of(puzzle), engine);
            CHECK(hint.close_moves() == 1);
            CHECK(present(hint.explanation.reason).theme() == app::theme_of(puzzle));
            roomy += core::empty_count(puzzle.position.board) >= 3 ? 1 : 0;
            sums.push_back(core::tile_sum(puzzle.position.board));
        }
        CHECK(2 * roomy >= puzzles.size());
        // Each move adds at least 2 to the tiles.
        std::ranges::sort(sums);
        CHECK(std::ranges::adjacent_find(
                  sums, [](auto one, auto next) { return next - one < 50; }) == sums.end());
        count += puzzles.size();
    }
    CHECK(count >= 12);
}

store::Puzzle next_puzzle(Window& window, std::optional<app::Theme> theme = {}) {
    app::PuzzleSupply supply(window.practice, window.records, window.grader, theme);
    std::optional<store::Puzzle> puzzle;
    wait_until([&] {
        supply.tick();
        return (puzzle = supply.next()).has_value();
    });
    return *puzzle;
}

TEST_CASE("a new player gets puzzles from the model player, on any one theme") {
    Window window;
    CHECK(app::theme_of(next_puzzle(window, app::Theme::line_up)) == app::Theme::line_up);
    // The search for a rare theme is long or short by luck, so these have a fixed seed.
    for (const app::ThemeInfo& info : app::themes())
        CHECK(app::theme_of(app::model_puzzles(10, info.theme, 1, 1, {}).at(0)) == info.theme);
}

TEST_CASE("puzzles come from the player's own games, once, and a missed one comes back") {
    Window window;
    game::Game scripted = random_game(2, {}, 1000);
    scripted.scripted = true;
    const game::Game own = random_game(1, {}, 1000);
    window.keep(own);
    window.keep(scripted);
    const std::vector<store::Puzzle> expected = app::pick_puzzles(own, review_of(own, 9));
    const auto is_own = [&](const store::Puzzle& puzzle) {
        return std::ranges::any_of(expected, [&](const store::Puzzle& other) {
            return other.position.board == puzzle.position.board;
        });
    };
    const store::Puzzle first = next_puzzle(window);
    CHECK(is_own(first));
    REQUIRE(window.practice.puzzles().size() == expected.size());

    window.practice.record_answer(first, false);
    CHECK(window.practice.puzzles().back().id == first.id);
    std::size_t answers = 0;
    for (; !window.practice.puzzles().empty() && answers < 20; ++answers)
        window.practice.record_answer(window.practice.puzzles()[0], true);
    CHECK(answers == expected.size() + 1);
    CHECK_FALSE(is_own(next_puzzle(window)));
}

TEST_CASE("progress says how many games it needs, and then what to work on") {
    Window window;
    const auto progress_after = [&](int games) {
        for (int kept = static_cast<int>(window.history().size()); kept < games; ++kept)
            window.keep(random_game(kept, {}, 1000));
        app::progress_of(window.records, window.practice, window.grader);
        window.grader.finish();
        return app::progress_of(window.records, window.practice, window.grader);
    };
    CHECK(progress_after(0).next_step.lesson == app::lessons().data());
    CHECK(app::next_tile_text(progress_after(3)).starts_with("Finish 2 more games"));
    CHECK(app::trend_text(progress_after(6)) == "A chart of your accuracy needs 4 more games.");

    const app::Progress progress = progress_after(10);
    CHECK(app::next_tile_text(progress) ==
          "Your next tile is 512. You made it in 0 of your last 10 games.");
    REQUIRE(progress.trend.size() == 10);
    CHECK(progress.trend[0].accuracy == review_of(random_game(0, {}, 1000), 9).graded.accuracy);
    REQUIRE(progress.themes.size() == 3);
    CHECK(progress.themes[0].loss >= progress.themes[2].loss);
    REQUIRE(progress.next_step.lesson->theme == progress.themes[0].theme);
    window.practice.finish_lesson(*progress.next_step.lesson);
    CHECK(app::next_step_text(progress_after(10).next_step).starts_with("Next: puzzles on "));
}

} // namespace
} // namespace testing
