#include "ui/screens/play_view.h"

#include "app/words/ending_words.h"
#include "app/words/labels.h"
#include "game/notation.h"
#include "text/numbers.h"
#include "ui/draw/digits.h"

#include <climits>

namespace ui {
namespace {

using text::tr;
using text::tr_short;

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

void add_speed_facts(Panel& panel, const game::Game& game) {
    if (const game::Position& end = game.position(); end.timed && end.elapsed.count() > 0)
        panel.facts.push_back(
            {tr("Moves a second"), text::decimal(1000.0 * static_cast<double>(end.moves - 1) /
                                                     static_cast<double>(end.elapsed.count()),
                                                 2)});
    if (game.over())
        panel.facts.push_back(
            // TRANSLATORS: Before the sum of the tiles.
            {tr("All tiles add to"), std::to_string(core::tile_sum(game.board()))});
}

// These show only what the board and the records show, so they do not count as help.
void add_progress(Panel& panel, const PlayState& state) {
    const game::Game& game = state.session.game();
    const core::Exponent largest = core::largest_tile(game.board());
    // Smaller tiles come too quickly to be watched for.
    const core::Exponent first = std::min<core::Exponent>(game.rules().goal, 7);
    const core::Exponent next = std::max<core::Exponent>(largest + 1, first);
    panel.tiles_to_goal = {largest, next, std::max(game.rules().goal, next)};
    if (state.best_scores.empty() || state.best_scores.back() == 0) return;
    const std::uint64_t score = game.position().score;
    const std::uint64_t then =
        state.best_scores[std::min(game.cursor(), state.best_scores.size() - 1)];
    const std::string lead =
        score >= then ? "+" + std::to_string(score - then) : "-" + std::to_string(then - score);
    // TRANSLATORS: Before how far the score is ahead of the best game's at this move.
    panel.gauge = {{tr("Against your best"), lead},
                   static_cast<double>(score) / static_cast<double>(state.best_scores.back())};
}

// A win, or else a new best score or tile, is greater news than that the game is over.
Announcement announcement_of(const Theme& theme, const game::Game& game,
                             const std::vector<app::Achievement>& achievements) {
    const std::string largest = game::tile_text(core::largest_tile(game.board()));

    if (game.won_by_move(game.cursor())) {
        const std::string capitals =
            // TRANSLATORS: The two texts in block capitals can use only the letters AEGIMNORUVWY.
            // With any other letter, or with more than nine, plain words may stand in for them.
            tr(IN_CONTEXT("in block capitals", "YOU WIN"));
        return {tr("You win!"), lettering_for(capitals, {INT_MAX, INT_MAX}) ? capitals : largest,
                game.over() ? tr("{tile} with the last move. Game over", largest)
                            : text::tr_count("{tile} in {count} move", "{tile} in {count} moves",
                                             game.cursor(), largest),
                theme.gold};
    }
    const std::string result =
        tr("Score {score}, largest tile {tile}", game.position().score, largest);
    if (!achievements.empty() && !achievements[0].number.empty())
        return {achievements[0].words, achievements[0].number, result, theme.gold};
    return {tr("Game over"), tr(IN_CONTEXT("in block capitals", "GAME OVER")), result,
            game.won() ? theme.gold : theme.ending};
}

void add_ending(BoardPage& page, const Window& window, const PlayState& state) {
    const game::Game& game = state.session.game();
    Panel& panel = page.panel;
    const std::vector<app::Achievement> achievements = app::achievements_of(game, state.standing);
    page.announcement = announcement_of(window.theme(), game, achievements);
    for (const app::Achievement& achievement : achievements)
        if (achievement.words != page.announcement->words) panel.news.push_back(achievement.words);
    if (game.over() && page.announcement->words != tr("Game over"))
        panel.captions.front() = tr("{subject}: {detail}", tr("Game over"), panel.captions.front());
    if (state.standing.rank > app::last_place_of_note)
        panel.facts.push_back({tr_short("Rank"), "#" + std::to_string(*state.standing.rank)});
    if (game.setup().daily == window.program.open_games.today())
        panel.facts.push_back(
            {tr("Daily game"), app::next_daily_label(window.program.open_games.until_tomorrow())});
    if (window.settings().splits) add_speed_facts(panel, game);
    // In a small window the board needs the room.
    const auto& review = state.session.final_review();
    if (review && window.size.height >= 18 && window.size.width >= 60)
        panel.remarks.push_back({app::invitation_text(game, review), window.theme().page});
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
    panel.best_is_new = state.standing.is_new_best(score);
    panel.cards = {
        // TRANSLATORS: "Score", "Best" and "New best" are on cards with room for 12 columns.

        {tr_short("Score"), std::to_string(score)},
        {panel.best_is_new ? tr(IN_CONTEXT("score", "New best")) : tr(IN_CONTEXT("score", "Best")),
         std::to_string(std::max(state.standing.earlier_best, score))}};
    panel.facts = {{tr_short("Moves"), std::to_string(game.cursor())},
                   {tr_short("Largest"), game::tile_text(core::largest_tile(game.board()))},
                   {tr_short("Time"), text::clock_time(game.play_time)}};
    ended ? add_ending(page, window, state) : add_progress(panel, state);
    if (window.settings().splits) panel.splits = split_rows(state, ended);
    add_coach(page, window, state.session);
    return page;
}

} // namespace ui
