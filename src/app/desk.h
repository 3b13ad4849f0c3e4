#pragma once

#include "app/session.h"
#include "store/listings.h"

#include <functional>

namespace app {

using Calendar = std::function<text::Date()>;

// A new game. One with a chosen seed or board is assisted from the start.
struct GameRequest {
    game::Rules rules;
    std::optional<std::uint64_t> seed{};
    std::optional<core::Board> board{};
};

// Who is playing, the game in hand, and every way into one. A launch that cannot be done throws a
// text::Error that says why, and leaves the game in hand as it was.
class Desk {
public:
    Desk(store::Store& store, Notices& notices, Calendar calendar)
        : store_(store), notices_(notices), calendar_(std::move(calendar)) {}

    [[nodiscard]] const store::Player& player() const { return player_; }
    [[nodiscard]] std::chrono::sys_days today() const;

    // Null if there is no game in hand.
    [[nodiscard]] const std::shared_ptr<Session>& session() const { return session_; }

    // Another player's game in hand is put away.
    void seat(const store::Player& player);

    void start(const GameRequest& request);
    void take_up(game::Game game);

    enum class Attempt : std::uint8_t { resumed, anew };
    void start_daily(Attempt attempt);

    void continue_game(store::GameId id);
    void continue_latest();

    // The game that continue_latest would go on with.
    struct Unfinished {
        game::Rules rules;
        std::uint64_t score;
    };
    std::optional<Unfinished> unfinished();

    // Another game like the one in hand, or like the unfinished one.
    void restart();
    void restart_unfinished();

    // An assisted copy of the game up to this move, with a fresh seed.
    void play_from(game::Game game, std::size_t moves);

    // Without saving, since it is about to be deleted.
    void discard() { session_.reset(); }

    // A game that cannot be saved is kept, also once put away, and tried again with every save.
    void save();
    void save_before_leaving();

    [[nodiscard]] game::Record record_of(const Session& session) const;

    // Those with moves that the store has refused.
    [[nodiscard]] std::vector<game::Record> unsaved_games() const;
    void give_up_unsaved();

    // Looking at an unfinished ranked game in a replay or a review is thinking about its next move.
    void charge_viewing(const game::Game& game, Time time);

    // Why games are not being saved.
    [[nodiscard]] std::optional<std::string> save_error() const;

private:
    std::optional<store::Summary> latest_unfinished();
    [[nodiscard]] bool holds_unsaved_game() const;
    void replace(std::shared_ptr<Session> next);

    store::Store& store_;
    Notices& notices_;
    Calendar calendar_;
    store::Player player_;
    std::shared_ptr<Session> session_;
    std::vector<std::shared_ptr<Session>> put_away_unsaved_;
};

} // namespace app
