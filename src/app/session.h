#pragma once

#include "app/clock.h"
#include "app/saver.h"

namespace app {

// A game in play: its moves, what counts as help, and its clock. Both fronts go through it, and
// save before they show the game.
class Session {
public:
    Session(Saver saver, game::Game game) : saver_(std::move(saver)), game_(std::move(game)) {}

    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] std::optional<store::GameId> id() const { return saver_.id(); }
    [[nodiscard]] const std::optional<std::string>& save_error() const {
        return saver_.save_error();
    }
    [[nodiscard]] bool attempt_counts() const { return saver_.attempt_counts(); }

    [[nodiscard]] bool has_unsaved_moves() const {
        return saver_.lacks_position() && !game_.steps().empty();
    }

    // Stays true through an undo, so that a win is announced once.
    [[nodiscard]] bool has_won() const { return has_won_; }

    bool move(core::Direction direction);
    bool undo();
    bool redo();

    // Whether help would end the ranked part of this game.
    [[nodiscard]] bool is_ranked() const { return !game_.assisted && attempt_counts(); }

    // For a hint, a live grade or autoplay, as it is given. A game that is over needs none.
    void take_help();

    // A front says when the board is in view or a key is pressed, when time has passed, and when
    // the board has gone from view.
    void attend(Time now);
    void pass_time(Time now);
    [[nodiscard]] bool in_view() const { return clock_.running(); }
    void look_away() { clock_.stop(); }
    [[nodiscard]] std::optional<Time> next_second() const;

    void save();

    // The last save before leaving, which waits for a busy store rather than give up.
    void save_before_leaving();

private:
    void end_ranked_part();
    [[nodiscard]] bool clock_runs() const { return !game_.steps().empty() && !game_.over(); }

    Saver saver_;
    game::Game game_;
    Clock clock_;
    bool has_won_ = game_.milestones().back().tile >= game_.rules().goal;
};

} // namespace app
