#include "ui/screens/play_view.h"

#include "app/words/ending_words.h"
#include "app/words/labels.h"
#include "app/words/tutor_words.h"
#include "game/notation.h"
#include "text/numbers.h"
#include "text/width.h"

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

// Only a win is golden, so that a loss with a new best does not pass for one.
Announcement announcement_of(const Theme& theme, const PlayState& state) {
    const game::Game& game = state.session.game();
    Announcement announcement{.words = tr("Game over"),
                              .style = theme.ending,
                              .news = app::achievements_of(game, state.standing)};
    if (const auto& review = state.session.final_review();
        review && !state.session.tutor_offer() && !game.kind.tutored)
        announcement.afterword = app::invitation_text(game, review);
    if (game.won_by_move(game.cursor())) {
        const std::string largest = game::tile_text(core::largest_tile(game.board()));
        announcement.words = tr("You win!");
        announcement.style = theme.gold;
        announcement.detail = text::tr_count("{tile} in {count} move", "{tile} in {count} moves",
                                             game.cursor(), largest);
        if (game.over()) announcement.news.insert(announcement.news.begin(), tr("Game over"));
    }
    return announcement;
}

void add_stop(BoardPage& page, const Window& window, const app::Stop& stop) {
    const Theme& theme = window.theme();
    const std::string words = app::stop_text(stop);
    const coach::Hint& hint = stop.objection;
    page.panel.banner = {stop.answer_shown ? tr_short("Try this") : tr_short("Look again"),
                         theme.gold};
    page.panel.remarks = {{words, theme.strong}, {app::stop_chances_text(stop), theme.muted}};
    // Long words take the row of the score and the banner, so their colour must mark the stop.
    if (std::ssize(text::wrap(words, window.size.width)) >=
        window.body().height - page.board.size.rows)
        page.panel = {.remarks = {{words, theme.accent}}};
    if (hint.reason) page.marked = coach::cells_before(page.board, *hint.reason);
    if (stop.answer_shown) page.advised = hint.advice.best;
}

// At the end these are remarks, and not an afterword, so that a small window has them too.
void add_tutor(Panel& panel, const Window& window, const app::Session& session, bool ended) {
    const game::Game& game = session.game();
    const Theme& theme = window.theme();
    if (const auto tile = session.tutor_offer())
        panel.remarks.push_back({app::tutor_offer_text(*tile), theme.page});
    if (!game.kind.tutored) return;
    constexpr int narrow = 40;
    if (ended) {
        panel.remarks.push_back(
            {window.size.width < narrow ? app::short_tutor_summary(game) : app::tutor_summary(game),
             theme.page});
        return;
    }
    // TRANSLATORS: Before how many moves the tutor has held in this game.
    panel.facts.push_back({tr_short("Stops"), std::to_string(game.stops)});
    if (const auto& correction = session.correction(); correction && !session.hint())
        if (std::string words = app::correction_text(*correction); !words.empty())
            panel.remarks.push_back({std::move(words), theme.good});
}

void add_coach(BoardPage& page, const Window& window, const app::Session& session) {
    Panel& panel = page.panel;
    const Theme& theme = window.theme();
    if (const auto& stop = session.stop()) {
        add_stop(page, window, *stop);
        return;
    }
    if (const auto& hint = session.hint()) {
        add_hint(page, theme, *hint);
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
    std::string rules =
        app::leaderboard_label(store::leaderboard_for(game.rules(), {game.kind.daily}));
    if (game.rules().goal != game::Rules{}.goal)
        rules = tr("{rules}, to {tile}", rules, game::tile_text(game.rules().goal));
    const std::string name = state.player.shown_name();
    const std::string unranked =
        game.kind.assisted ? tr("{name}, assisted", name) : tr("{name}, not counted", name);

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
    if (ended) page.announcement = announcement_of(window.theme(), state);
    if (ended && window.settings().splits) add_speed_facts(panel, game);
    if (window.settings().splits) panel.splits = split_rows(state, ended);
    add_tutor(panel, window, state.session, ended);
    add_coach(page, window, state.session);
    return page;
}

} // namespace ui
