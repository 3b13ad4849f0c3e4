#include "ui/screens/launch.h"

#include "os/system.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

using text::tr;

void play_session(Context& context, store::Session session) {
    // The old game's screen must stop its clock before the game is taken away.
    context.screens.close_all();
    context.replace_session(std::move(session));
    open_play(context);
}

} // namespace

void start_game(Context& context, game::Game game) {
    play_session(context, {context.store, context.player.id, std::move(game)});
}

void start_dealt_game(Context& context, const game::Rules& rules) {
    start_game(context, game::Game(game::dealt_setup(rules, os::entropy())));
}

void start_daily_game(Context& context) {
    context.save();
    const auto attempt = store::daily_attempt(context.store, context.player.id,
                                              std::chrono::floor<std::chrono::days>(context.date));
    if (attempt && !attempt->over) {
        continue_game(context, attempt->id);
        return;
    }
    start_game(context, game::Game(game::daily_setup(context.date)));
    if (attempt) context.say(tr("Only your first attempt of the day counts."));
}

store::StoredGame load_listed_game(Context& context, store::GameId id) {
    context.save();
    std::optional<store::StoredGame> stored = store::load_game(context.store, id);
    if (!stored) throw text::Error(tr("there is no game {}", static_cast<std::int64_t>(id)));
    return std::move(*stored);
}

void continue_game(Context& context, store::GameId id) {
    if (context.session && context.session->id() == id && context.session->trouble())
        open_play(context);
    else
        play_session(context, {context.store, context.player.id, load_listed_game(context, id)});
}

void continue_latest_game(Context& context) {
    context.save();
    const auto& session = context.session;
    // A stored game is loaded afresh, in case another window has moved on in it.
    const bool in_hand = session && !session->game().over();
    const auto id = in_hand ? session->id() : std::nullopt;
    if (in_hand && (session->trouble() || !id || !store::has_game(context.store, *id)))
        open_play(context);
    else if (id)
        continue_game(context, *id);
    else if (const auto latest = store::latest_unfinished_game(context.store, context.player.id))
        continue_game(context, latest->id);
    else
        throw text::Error(tr("there is no unfinished game to continue"));
}

void restart_game(Context& context, const game::Rules& rules, bool unfinished) {
    const auto restart = [&context, rules] { start_dealt_game(context, rules); };
    if (unfinished)
        open_question(context, tr("Restart? This game stays in your history."), restart);
    else
        restart();
}

void play_from(Context& context, game::Game game, std::size_t moves) {
    game.seek(moves);
    if (game.over()) throw text::Error(tr("no move is left here; go back a little first"));
    game.forget_undone();
    game.leave_daily_table();
    game.assisted = true;
    game.play_time = game.position().elapsed;
    start_game(context, std::move(game));
}

} // namespace ui
