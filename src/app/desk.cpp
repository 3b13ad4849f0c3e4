#include "app/desk.h"

#include "os/system.h"

namespace app {

using store::Database;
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
    replace(std::make_shared<Session>(Saver(store_, notices_, player_.id), std::move(game)));
}

void Desk::start_daily(Attempt attempt) {
    save();
    const auto first = store_.read([&](Database& database) {
        const auto id = store::daily_attempt(database, player_.id, today());
        return id ? store::summary_of(database, *id) : std::nullopt;
    });
    const bool unsaved_attempt = holds_unsaved_game() && session_->game().setup().daily == today();
    if (attempt == Attempt::anew || (!unsaved_attempt && (!first || first->over)))
        take_up(game::Game(game::daily_setup(today())));
    else if (!unsaved_attempt)
        continue_game(first->id);
}

void Desk::continue_game(store::GameId id) {
    save();
    if (session_ && session_->id() == id && session_->save_error()) return;
    const auto load = [&](store::GameId wanted) {
        return store_.read([&](Database& database) { return store::load_game(database, wanted); });
    };
    std::optional<store::StoredGame> part = load(store::ranked_part_of(id));
    std::optional<store::StoredGame> stored = load(id);
    if (!stored) throw text::Error(tr("there is no game {}", store::number_of(id)));
    Saver saver(store_, notices_, player_.id, stored->version);
    if (part) saver.keep_ranked_part(std::move(part->record.game), true);
    replace(std::make_shared<Session>(std::move(saver), std::move(stored->record.game)));
}

// Another window may have moved on in the game in hand, or finished or deleted it.
std::optional<store::Summary> Desk::latest_unfinished() {
    return store_.read([&](Database& database) {
        const auto id = session_ ? session_->id() : std::nullopt;
        const auto in_hand = id ? store::summary_of(database, *id) : std::nullopt;
        return in_hand && !in_hand->over ? in_hand
                                         : store::latest_unfinished_game(database, player_.id);
    });
}

bool Desk::holds_unsaved_game() const {
    return session_ && session_->save_error() && !session_->game().over();
}

void Desk::continue_latest() {
    save();
    if (holds_unsaved_game()) return;
    const std::optional<store::Summary> latest = latest_unfinished();
    if (!latest) throw text::Error(tr("there is no unfinished game to continue"));
    continue_game(latest->id);
}

std::optional<Desk::Unfinished> Desk::unfinished() {
    save();
    if (holds_unsaved_game())
        return Unfinished{session_->game().rules(), session_->game().position().score};
    const auto latest = latest_unfinished();
    return latest ? std::optional(Unfinished{latest->rules, latest->score}) : std::nullopt;
}

void Desk::restart() {
    const game::Setup& setup = session_->game().setup();
    // A board that no deal could give was chosen, even if the game has since come through a file.
    const bool chosen =
        setup.opening == game::Opening::chosen || !game::could_be_dealt(setup.start);
    start({setup.rules, std::nullopt, chosen ? std::optional(setup.start) : std::nullopt});
}

void Desk::restart_unfinished() {
    continue_latest();
    restart();
}

void Desk::play_from(game::Game game, std::size_t moves) {
    game.seek(moves);
    if (game.over()) throw text::Error(tr("no move is left here; go back a little first"));
    game.forget_undone();
    game.branch_off(os::entropy());
    game.thinking = {};
    game.assisted = true;
    game.play_time = game.position().elapsed;
    take_up(std::move(game));
}

void Desk::replace(std::shared_ptr<Session> next) {
    save();
    if (session_ && session_->has_unsaved_moves()) put_away_unsaved_.push_back(session_);
    session_ = std::move(next);
}

void Desk::save() {
    while (!put_away_unsaved_.empty()) {
        put_away_unsaved_.front()->save();
        if (put_away_unsaved_.front()->save_error()) break;
        put_away_unsaved_.erase(put_away_unsaved_.begin());
    }
    if (session_) session_->save();
    if (store_.save_error()) store_.refresh();
    if (const auto notice = store_.take_notice()) notices_.warn(*notice);
}

void Desk::save_before_leaving() {
    if (session_) session_->save_before_leaving();
    save();
}

game::Record Desk::record_of(const Session& session) const {
    return {session.game(), player_.name, calendar_()};
}

std::vector<game::Record> Desk::unsaved_games() const {
    std::vector<game::Record> records;
    records.reserve(put_away_unsaved_.size() + 1);
    for (const auto& session : put_away_unsaved_)
        records.push_back(record_of(*session));
    if (session_ && session_->has_unsaved_moves()) records.push_back(record_of(*session_));
    return records;
}

void Desk::give_up_unsaved() {
    put_away_unsaved_.clear();
    if (session_ && session_->save_error()) discard();
}

void Desk::charge_viewing(const game::Game& game, Time time) {
    if (game.assisted || time.count() <= 0) return;
    try {
        store_.write([&](Database& database) {
            store::add_thinking(database, game.setup().seed, player_.id, time);
        });
    } catch (const store::Error&) {
        // A store that takes no writes will take no record either.
    }
}

std::optional<std::string> Desk::save_error() const {
    if (session_ && session_->save_error()) return session_->save_error();
    if (!put_away_unsaved_.empty()) return put_away_unsaved_.front()->save_error();
    if (const auto& save_error = store_.save_error()) return save_error->what();
    return std::nullopt;
}

} // namespace app
