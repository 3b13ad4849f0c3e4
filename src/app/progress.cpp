#include "app/progress.h"

#include "app/coaching/aim.h"

namespace app {
namespace {

double mean_accuracy(std::span<const Progress::GameAccuracy> games) {
    double mean = 0;
    for (const Progress::GameAccuracy& game : games)
        mean += game.accuracy / static_cast<double>(games.size());
    return mean;
}

Progress::NextStep next_step_for(const Progress& progress, Practice& practice) {
    const std::set<std::string> done = practice.lessons_done();
    if (progress.themes.empty())
        return {done.empty() && progress.games == 0 ? lessons().data() : nullptr};
    const Theme theme = progress.themes[0].theme;
    const Lesson& lesson = lesson_on(theme);
    return {done.contains(lesson.name) ? nullptr : &lesson, theme};
}

} // namespace

double Progress::recent_accuracy() const {
    return mean_accuracy(std::span(trend).subspan(trend.size() / 2));
}

double Progress::earlier_accuracy() const {
    return mean_accuracy(std::span(trend).first(trend.size() / 2));
}

Progress progress_of(Records& records, Practice& practice, GameGrader& grader) {
    constexpr std::size_t most_games = 30;
    constexpr std::size_t most_themes = 3;
    const std::vector<store::Summary> games =
        records.classic_games(store::Played::unaided_to_the_end, most_games);
    const auto short_of = [&](std::size_t count) { return count - std::min(count, games.size()); };
    Progress progress{records.next_tile().value_or(engine::largest_aim),
                      std::min(games.size(), games_for_next_tile)};
    progress.games_made = std::ranges::count_if(
        std::span(games).first(progress.games),
        [&](const store::Summary& game) { return game.largest >= progress.next_tile; });
    progress.games_needed = short_of(fewest_games_for_next_tile);
    progress.games_needed_for_trend = short_of(Progress::fewest_games_for_trend);

    std::vector<GameGrader::Request> requests;
    for (const store::Summary& game : games)
        if (progress.games_needed == 0)
            requests.insert(requests.begin(), {game.id, game.score, progress.next_tile});
    grader.want(requests);
    if (grader.busy()) return progress;
    for (const GameGrader::Request& request : requests) {
        const GradedGame* graded = grader.result(request);
        if (graded == nullptr) continue;
        ++progress.games_graded;
        if (progress.games_needed_for_trend == 0)
            progress.trend.push_back({request.id, graded->accuracy});
        for (const ThemeCost& cost : graded->themes)
            add_cost(progress.themes, cost);
    }
    progress.themes.resize(std::min(progress.themes.size(), most_themes));
    progress.next_step = next_step_for(progress, practice);
    return progress;
}

} // namespace app
