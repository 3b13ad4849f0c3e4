#include "app/words/progress_words.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "text/json.h"
#include "text/width.h"

#include <cmath>

namespace cli {
namespace {

using text::Json;
using text::tr;

Json progress_json(const app::Progress& progress) {
    Json trend = Json::array();
    for (const auto& [id, accuracy] : progress.trend)
        trend.push(Json::object()
                       .set("id", Json::number(store::number_of(id)))
                       .set("accuracy", Json::number(accuracy, 1)));
    Json themes = Json::array();
    const auto games = static_cast<double>(progress.games_graded);
    for (const app::ThemeCost& cost : progress.themes)
        themes.push(Json::object()
                        .set("theme", Json::string(app::info_of(cost.theme).name))
                        .set("errors", Json::number(cost.errors / games, 2))
                        .set("loss", Json::number(cost.loss / games, 6)));
    const auto& [lesson, theme] = progress.next_step;
    const char* without_lesson = theme ? "puzzles" : "play";
    Json next =
        Json::object().set("do", Json::string(lesson != nullptr ? "lesson" : without_lesson));
    if (lesson != nullptr) next.set("lesson", Json::string(lesson->name));
    if (theme) next.set("theme", Json::string(app::info_of(*theme).name));
    return Json::object()
        .set("next_tile", Json::number(core::tile_value(progress.next_tile)))
        .set("games", Json::number(progress.games))
        .set("made", Json::number(progress.games_made))
        .set("games_needed", Json::number(progress.games_needed))
        .set("trend", trend)
        .set("themes", themes)
        .set("next", next);
}

std::string progress_text(const app::Progress& progress) {
    std::string lines = app::next_tile_text(progress) + "\n";
    if (const std::string trend = app::trend_text(progress); !trend.empty()) lines += trend + "\n";
    for (const auto& [id, accuracy] : progress.trend)
        lines += text::pad_left(tr("Game {}", store::number_of(id)), 12) +
                 text::pad_left(std::to_string(std::lround(accuracy)) + "% ", 6) +
                 std::string(std::lround(accuracy / 2), '#') + "\n";
    if (!progress.themes.empty()) lines += tr("What costs you most") + "\n";
    for (const app::ThemeCost& cost : progress.themes)
        lines +=
            "  " +
            tr("{}: {}", tr(app::info_of(cost.theme).label), app::theme_rate_text(progress, cost)) +
            "\n";
    return lines + app::next_step_text(progress.next_step);
}

} // namespace

void show_progress(const CommandLine& options, app::Program& program) {
    // Like the lists of games, it needs no password. A name that nobody has stands for no games.
    constexpr store::PlayerId nobody{-1};
    program.open_games.set_player(
        program.roster.find(player_named(options)).value_or(store::Player{nobody}));
    program.records.require_readable();
    app::progress_of(program.records, program.practice, program.grader);
    program.grader.finish();
    const app::Progress progress =
        app::progress_of(program.records, program.practice, program.grader);
    print_line(options.has(Option::json) ? progress_json(progress).text()
                                         : progress_text(progress));
}

} // namespace cli
