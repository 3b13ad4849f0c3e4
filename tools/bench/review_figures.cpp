// What the personal review tells people, and how long it and the progress page take.

#include "app/program.h"
#include "app/progress.h"
#include "coach/aim.h"
#include "coach/moments.h"
#include "coach/practice/puzzles.h"
#include "figures.h"
#include "os/signals.h"
#include "test_paths.h"

#include <cmath>
#include <numeric>

namespace bench {
namespace {

constexpr std::uint64_t first_review_seed = 850'001;
constexpr int reviewed_games = 100;

std::vector<game::Game> model_games(core::Exponent aim) {
    core::Generator generator{first_review_seed};
    std::vector<game::Game> games;
    games.reserve(reviewed_games);
    for (int count = 0; count < reviewed_games; ++count)
        games.push_back(coach::model_game(aim, generator));
    return games;
}

// With no aim given, each game gets the one that its own review would have.
void print_mistakes(const std::string& whose, const std::vector<game::Game>& games,
                    std::optional<core::Exponent> aim) {
    std::vector<double> counts;
    double all = 0;
    double late = 0;
    double themed = 0;
    double lost = 0;
    double with_moment = 0;
    double moments = 0;
    double reasoned = 0;
    for (const game::Game& game : games) {
        const auto review =
            coach::review_up_to_aim(game, aim ? aim
                                              : coach::aim_for(coach::AimChoice::automatic,
                                                               core::largest_tile(game.board())));
        if (!review.aim) continue;
        counts.push_back(0);
        for (const coach::GradedMove& move : review.moves) {
            if (!coach::is_serious(move.grade)) continue;
            ++counts.back();
            ++all;
            late += move.number + 30 > game.cursor() ? 1 : 0;
            themed += review.reason_at(move.number) ? 1 : 0;
        }
        const std::vector<coach::Moment> found = coach::highlights_of(game, review).moments;
        // People's games come without their last move, and so are not over.
        const bool is_lost = core::largest_tile(game.board()) < *review.aim;
        lost += is_lost ? 1 : 0;
        with_moment += is_lost && !found.empty() ? 1 : 0;
        moments += static_cast<double>(found.size());
        reasoned += static_cast<double>(std::ranges::count_if(
            found, [](const coach::Moment& moment) { return moment.reason.has_value(); }));
    }
    const std::string of_all = "% of " + std::to_string(std::lround(all));
    print_figure("Mistakes and blunders in a game, " + whose, median(counts),
                 "median of " + std::to_string(counts.size()));
    print_figure("  in the last 30 moves", 100 * late / all, of_all);
    print_figure("  with a reason", 100 * themed / all, of_all);
    print_figure("Lost games with a moment", 100 * with_moment / lost,
                 "% of " + std::to_string(std::lround(lost)));
    print_figure("Moments with a reason", 100 * reasoned / moments,
                 "% of " + std::to_string(std::lround(moments)));
}

void print_corner_warnings(const std::vector<game::Game>& games) {
    constexpr std::size_t stride = 23;
    engine::Solutions solutions;
    engine::Engine engine(solutions);
    double hints = 0;
    double warnings = 0;
    for (const game::Game& game : games)
        for (std::size_t move = stride; move < game.cursor(); move += stride) {
            const core::Board board = game.position_after(move).board;
            const auto aim = coach::aim_for(coach::AimChoice::automatic, core::largest_tile(board));
            if (!aim || game.rules().size != core::classic_size ||
                !coach::in_corner(board, core::largest_tile(board)))
                continue;
            const coach::Hint hint = coach::hint_for({{board, game.rules()}, aim}, engine);
            ++hints;
            warnings +=
                hint.reason && hint.reason->kind == coach::Fact::Kind::leaves_corner ? 1 : 0;
        }
    print_figure("Hints that only warn of leaving the corner", 100 * warnings / hints,
                 "% of " + std::to_string(std::lround(hints)));
}

void print_accuracy(const std::string& whose, const std::vector<game::Game>& games) {
    constexpr core::Exponent aim = 10;
    std::vector<double> accuracies;
    std::vector<double> lengths;
    for (const game::Game& game : games) {
        const coach::Review review = coach::review_up_to_aim(game, aim);
        accuracies.push_back(review.accuracy);
        lengths.push_back(static_cast<double>(review.moves.size()));
    }
    const auto count = static_cast<double>(games.size());
    const auto mean = [&](const std::vector<double>& values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / count;
    };
    const auto covariance = [&](const std::vector<double>& one, const std::vector<double>& other) {
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) / count -
               mean(one) * mean(other);
    };
    const double deviation = std::sqrt(covariance(accuracies, accuracies));
    print_figure("Accuracy for 1024, " + whose, mean(accuracies), "mean");
    print_figure("  standard deviation", deviation, "");
    print_figure(
        "  correlation with the game's length",
        covariance(accuracies, lengths) / deviation / std::sqrt(covariance(lengths, lengths)), "");
}

void print_review_times(const std::vector<game::Game>& games) {
    game::Game game = *std::ranges::max_element(games, {}, &game::Game::cursor);
    game.seek(1000);
    const auto aim = coach::aim_for(coach::AimChoice::automatic, core::largest_tile(game.board()));
    engine::Solutions solutions;
    print_figure("Personal review of 1,000 moves",
                 median_milliseconds(
                     9, [&] { coach::highlights_of(game, coach::review_up_to_aim(game, aim)); }),
                 "ms");
    print_figure("  the engine's at instant, on one thread",
                 median_milliseconds(
                     9,
                     [&] {
                         coach::completed({}, game, engine::Level::instant, {solutions, {}, 1});
                     }),
                 "ms");
}

void print_progress_times(const os::Path& folder, const std::vector<game::Game>& games) {
    std::vector<game::Game> lost;
    std::ranges::copy_if(games, std::back_inserter(lost), &game::Game::over);
    store::Store(folder).write([&](store::Database& database) {
        for (std::size_t count = 0; count < 100'000; ++count)
            store::insert_game(database, store::PlayerId::guest, lost[count % lost.size()], {});
    });
    Program program(folder);
    app::Progress progress;
    print_figure("Progress with 100,000 games: opening",
                 milliseconds_for([&] { progress = app::progress_of(program.records); }), "ms");
    print_figure("  grading, in the background", milliseconds_for([&] {
                     while (program.grader.grade(progress.to_grade) < progress.to_grade.size())
                         os::wait_for_wake_up();
                 }),
                 "ms");
}

} // namespace

void print_review_figures(const os::Path& scratch) {
    std::vector<game::Game> people;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(
             os::Path(SOURCE_FOLDER) / "../shared/cases/people", missing))
        people.push_back(game::read_game(os::read_file(entry, game::largest_game_file), 0).game);
    if (!people.empty()) {
        print_mistakes("people", people, std::nullopt);
        print_corner_warnings(people);
    }
    for (const core::Exponent aim : {9, 10, 11, 12}) {
        const std::vector<game::Game> games = model_games(aim);
        const std::string whose = "the model player for " + game::tile_text(aim);
        print_mistakes(whose, games, aim);
        print_corner_warnings(games);
        print_accuracy(whose, games);
        if (aim == 9) print_progress_times(scratch, games);
        if (aim == 12) print_review_times(games);
    }
}

} // namespace bench
