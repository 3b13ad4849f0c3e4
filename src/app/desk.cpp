#include "app/desk.h"

#include "os/system.h"

namespace app {

using text::tr;

std::chrono::sys_days Desk::today() const {
    return std::chrono::floor<std::chrono::days>(calendar_());
}

void Desk::seat(const store::Player& player) {
    if (player.id != player_.id) replace(nullptr);
    player_ = player;
}

void Desk::start(const GameRequest& request) {
    game::Setup setup = game::dealt_setup(request.rules, request.seed.value_or(os::entropy()));
    if (request.board) {
        setup.start = *request.board;
        setup.opening = game::Opening::chosen;
    }
    game::Game game(setup);
    game.assisted = request.seed || request.board;
    take_up(std::move(game));
}

void Desk::take_up(game::Game game) {
    replace(std::make_shared<Session>(store_, notices_, player_.id, std::move(game)));
}

void Desk::start_daily(Attempt attempt) {
    save();
    const auto first = attempt == Attempt::resumed
                           ? store::daily_attempt(store_, player_.id, today())
                           : std::nullopt;
    if (first && !first->over) {
        continue_game(first->id);
        return;
    }
    take_up(game::Game(game::daily_setup(today())));
    if (first) notices_.tell(tr("Only your first attempt of the day counts."));
}

void Desk::continue_game(store::GameId id) {
    save();
    if (session_ && session_->id() == id && session_->trouble()) return;
    std::optional<store::StoredGame> stored = store::load_game(store_, id);
    if (!stored) throw text::Error(tr("there is no game {}", static_cast<std::int64_t>(id)));
    replace(std::make_shared<Session>(store_, notices_, player_.id, std::move(*stored)));
}

void Desk::continue_latest() {
    save();
    // A stored game is loaded afresh, in case another window has moved on in it.
    if (session_ && !session_->game().over()) {
        const std::optional<store::GameId> id = session_->id();
        if (id && !session_->trouble() && store::has_game(store_, *id)) continue_game(*id);
    } else if (const auto latest = store::latest_unfinished_game(store_, player_.id)) {
        continue_game(latest->id);
    } else {
        throw text::Error(tr("there is no unfinished game to continue"));
    }
}

std::optional<Desk::Unfinished> Desk::unfinished() {
    save();
    if (session_ && !session_->game().over())
        return Unfinished{session_->game().rules(), session_->game().position().score};
    const auto latest = store::latest_unfinished_game(store_, player_.id);
    return latest ? std::optional(Unfinished{latest->rules, latest->score}) : std::nullopt;
}

void Desk::restart() {
    start({session_->game().rules()});
}

void Desk::restart_unfinished() {
    continue_latest();
    restart();
}

void Desk::play_from(game::Game game, std::size_t moves) {
    game.seek(moves);
    if (game.over()) throw text::Error(tr("no move is left here; go back a little first"));
    game.forget_undone();
    game.leave_daily_table();
    game.assisted = true;
    game.play_time = game.position().elapsed;
    take_up(std::move(game));
}

void Desk::replace(std::shared_ptr<Session> next) {
    save();
    if (session_ && session_->trouble() && !session_->game().steps().empty())
        put_away_unsaved_.push_back(session_);
    session_ = std::move(next);
}

void Desk::save() {
    while (!put_away_unsaved_.empty()) {
        put_away_unsaved_.front()->save();
        if (put_away_unsaved_.front()->trouble()) break;
        put_away_unsaved_.erase(put_away_unsaved_.begin());
    }
    if (session_) session_->save();
    if (const auto notice = store_.take_notice()) notices_.warn(*notice);
}

void Desk::save_before_leaving() {
    if (session_) session_->save_patiently();
    save();
}

std::optional<std::string> Desk::trouble() const {
    if (session_ && session_->trouble()) return session_->trouble();
    if (!put_away_unsaved_.empty()) return put_away_unsaved_.front()->trouble();
    if (const auto& trouble = store_.trouble()) return trouble->what();
    return std::nullopt;
}

} // namespace app
