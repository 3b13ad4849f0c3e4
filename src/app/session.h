#pragma once

#include "app/clock.h"
#include "app/notices.h"
#include "store/games.h"

namespace app {

// A game in play, and what the store still lacks of it. Whoever shows the game calls save() first.
// Nothing here throws when the store fails: play goes on, and the next save makes up for it.
class Session {
public:
    Session(store::Store& store, Notices& notices, store::PlayerId player, game::Game game);
    Session(store::Store& store, Notices& notices, store::PlayerId player,
            store::StoredGame stored);

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] std::optional<store::GameId> id() const;

    bool move(core::Direction direction);
    bool undo();
    bool redo();
    void mark_assisted();

    // The clock. A front says when the player is there, and when time has passed.
    void attend(Time now) { clock_.restart(now); }
    void pass_time(Time now) { add_play_time(clock_.take(now)); }
    void add_play_time(game::Duration time);
    [[nodiscard]] std::optional<Time> next_second() const {
        return game_.over() ? std::nullopt : clock_.next_second(game_.play_time);
    }

    void save();

    // The last save before leaving, which waits for a busy store rather than give up.
    void save_patiently();

    // Why the last save failed.
    [[nodiscard]] const std::optional<std::string>& trouble() const { return trouble_; }

private:
    enum class Unsaved : std::uint8_t { nothing, marks, position };

    void write(std::chrono::milliseconds patience);
    void save_within(std::chrono::milliseconds patience);

    store::Store* store_;
    Notices* notices_;
    store::PlayerId player_;
    game::Game game_;
    std::optional<store::Receipt> receipt_;
    Unsaved unsaved_ = Unsaved::position;
    std::optional<std::size_t> first_unsaved_step_;
    std::unique_ptr<Session> finished_original_; // until it is saved
    game::Duration since_last_move_{};
    std::optional<std::string> trouble_;
    Clock clock_;
};

} // namespace app
