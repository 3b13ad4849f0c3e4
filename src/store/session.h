#pragma once

#include "store/games.h"

namespace store {

// A game in play, and what the store still lacks of it. Whoever shows the game calls save() first.
// Nothing here throws when the store fails: play goes on, and the next save makes up for it.
class Session {
public:
    Session(Store& store, PlayerId player, game::Game game);
    Session(Store& store, PlayerId player, StoredGame stored);

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] std::optional<GameId> id() const;

    bool move(core::Direction direction);
    bool undo();
    bool redo();
    void mark_assisted();
    void add_play_time(game::Duration time);

    void save();

    // The last save before leaving, which waits for a busy store rather than give up.
    void save_patiently();

    // Why the last save failed.
    [[nodiscard]] const std::optional<std::string>& trouble() const { return trouble_; }

    // Once: the message that this game has become a copy.
    std::optional<std::string> take_notice();

private:
    enum class Unsaved : std::uint8_t { nothing, marks, position };

    void write(std::chrono::milliseconds patience);
    void save_within(std::chrono::milliseconds patience);

    Store* store_;
    PlayerId player_;
    game::Game game_;
    std::optional<Receipt> receipt_;
    Unsaved unsaved_ = Unsaved::position;
    std::optional<std::size_t> first_unsaved_step_;
    std::unique_ptr<Session> finished_original_; // until it is saved
    game::Duration since_last_move_{};
    std::optional<std::string> trouble_;
    std::optional<std::string> notice_;
};

} // namespace store
