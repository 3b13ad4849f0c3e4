#include "ui/screens/play_view.h"

#include "app/words/labels.h"
#include "app/words/review_words.h"
#include "game/notation.h"
#include "text/numbers.h"

namespace ui {
namespace {

using text::tr;

std::string against_best(game::Duration time, const game::Splits& best, core::Exponent tile) {
    const auto found = best.find(tile);
    if (found == best.end()) return text::split_time(time);
    const double behind = static_cast<double>((time - found->second).count()) / 1000;
    return (behind >= 0 ? "+" : "") + text::decimal(behind, 3) + "  " + text::split_time(time);
}

// In play, the last row is the best time for the tile to come.
std::vector<Fact> split_rows(const PlayState& state, bool ended) {
    const game::Game& game = state.session.game();
    std::vector<Fact> rows;
    for (const auto& [tile, time] : game.splits())
        rows.push_back({game::tile_text(tile), against_best(time, state.best_splits, tile)});
    const auto next = state.best_splits.upper_bound(core::largest_tile(game.board()));
    if (!ended && next != state.best_splits.end())
        rows.push_back(
            {game::tile_text(next->first), tr("best {time}", text::split_time(next->second))});
    return rows;
}

void add_final_facts(Panel& panel, const PlayState& state) {
    const game::Game& game = state.session.game();
    if (state.standing.rank)
        panel.facts.push_back({tr("Rank"), "#" + std::to_string(*state.standing.rank)});
    if (const game::Position& end = game.position(); end.timed && end.elapsed.count() > 0)
        panel.facts.push_back(
            {tr("Moves a second"), text::decimal(1000.0 * static_cast<double>(end.moves - 1) /
                                                     static_cast<double>(end.elapsed.count()),
                                                 2)});
    if (game.over())
        panel.facts.push_back(
            {tr("All tiles add to"), std::to_string(core::tile_sum(game.board()))});
}

// The gauges show only what the board and the records show, so they do not count as help.
void add_gauges(Panel& panel, const PlayState& state) {
    const game::Game& game = state.session.game();
    const core::Exponent largest = core::largest_tile(game.board());
    // Smaller tiles come too quickly to be watched for.
    const core::Exponent first = std::min<core::Exponent>(game.rules().goal, 7);
    const core::Exponent next = std::max<core::Exponent>(largest + 1, first);
    // The tiles must add up to the next one, and were half way there when the last was made.
    const double sum = static_cast<double>(core::tile_sum(game.board())) /
                       static_cast<double>(core::tile_value(next));
    const double way = std::clamp(next == first ? sum : 2 * sum - 1, 0.0, 0.99);
    panel.gauges = {
        {{tr("Way to {tile}", game::tile_text(next)), app::percent_text(way)}, way, next}};
    panel.tiles_to_goal = {largest, next, std::max(game.rules().goal, next)};
    if (state.best_scores.empty() || state.best_scores.back() == 0) return;
    const std::uint64_t score = game.position().score;
    const std::uint64_t then =
        state.best_scores[std::min(game.cursor(), state.best_scores.size() - 1)];
    const std::string lead =
        score >= then ? "+" + std::to_string(score - then) : "-" + std::to_string(then - score);
    panel.gauges.push_back(
        {{tr("Against your best"), lead},
         static_cast<double>(score) / static_cast<double>(state.best_scores.back()),
         game::Rules{}.goal});
}

Announcement announcement_of(const Theme& theme, const game::Game& game) {
    const std::string largest = game::tile_text(core::largest_tile(game.board()));
    const std::string score = std::to_string(game.position().score);
    // A translation gives # where the block typeface lacks its letters.
    const auto capitals_or = [](const std::string& number, const std::string& capitals) {
        return capitals == "#" ? number : capitals;
    };
    if (game.won_by_move(game.cursor()))
        return {
            tr("You win!"),
            capitals_or(largest, tr(IN_CONTEXT("in block capitals, or # for the tile", "YOU WIN"))),
            game.over() ? tr("{tile} with the last move. Game over", largest)
                        : text::tr_count("{tile} in {count} move", "{tile} in {count} moves",
                                         game.cursor(), largest),
            theme.tile(game::Rules{}.goal)};
    return {
        tr("Game over"),
        capitals_or(score, tr(IN_CONTEXT("in block capitals, or # for the score", "GAME OVER"))),
        tr("Score {score}, largest tile {tile}", score, largest),
        game.won() ? theme.tile(game::Rules{}.goal) : theme.ending};
}

void add_coach(BoardPage& page, const Window& window, const app::Session& session) {
    Panel& panel = page.panel;
    const Theme& theme = window.theme();
    if (const auto& hint = session.hint()) {
        add_hint(page, theme, *hint);
        if (session.hint_is_first_personal())
            panel.remarks.push_back({app::whose_chances(hint->advice.target), theme.muted});
    } else {
        panel.trend = session.recent_moves();
        if (const auto& grade = session.last_grade()) add_grade(panel, theme, *grade);
    }
    if (session.hint_is_coming() || session.solving()) {
        add_waiting(panel, theme, session.solving());
    } else if (session.autoplaying()) {
        const app::Setting& speed = *app::find_setting("autoplay");
        panel.banner = {tr("Auto: {speed}", tr(speed.choices[speed.get(window.settings())].label)),
                        theme.card_value};
    }
}

} // namespace

BoardPage page_of(const Window& window, const PlayState& state) {
    const game::Game& game = state.session.game();
    const std::uint64_t score = game.position().score;
    const bool ended = game.over() || state.offering_to_go_on;
    store::Leaderboard leaderboard = app::leaderboard_of(game);
    leaderboard.assisted = false;
    std::string rules = app::leaderboard_label(leaderboard);
    if (game.rules().goal != game::Rules{}.goal)
        rules = tr("{rules}, to {tile}", rules, game::tile_text(game.rules().goal));
    const std::string name = state.player.shown_name();
    const std::string unranked =
        game.assisted ? tr("{name}, assisted", name) : tr("{name}, not counted", name);

    BoardPage page{game.board()};
    Panel& panel = page.panel;
    panel.captions = {rules, state.session.current().is_ranked() ? name : unranked};
    panel.cards = {
        {tr("Score"), std::to_string(score)},
        {tr(IN_CONTEXT("score", "Best")), std::to_string(std::max(state.standing.best, score))}};
    panel.facts = {{tr("Moves"), std::to_string(game.cursor())},
                   {tr("Largest"), game::tile_text(core::largest_tile(game.board()))},
                   {tr("Time"), text::clock_time(game.play_time)}};
    if (game.setup().daily)
        panel.facts.push_back({tr("Next daily"), app::next_daily_label(*game.setup().daily)});
    if (!ended) add_gauges(panel, state);
    if (ended) {
        add_final_facts(panel, state);
        page.announcement = announcement_of(window.theme(), game);
        if (const auto& review = state.session.final_review();
            review && !game.won_by_move(game.cursor()))
            page.announcement->detail = app::short_verdict_text(game, *review);
    }
    if (ended || window.settings().splits) panel.splits = split_rows(state, ended);
    add_coach(page, window, state.session);
    return page;
}

} // namespace ui
