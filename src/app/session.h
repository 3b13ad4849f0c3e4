#pragma once

#include "app/coaching/autoplay.h"
#include "app/open_games.h"
#include "engine/review/review.h"

namespace app {

// The first four are in the order of core::Direction.
enum class Command : std::uint8_t { up, down, left, right, undo, redo, hint, autoplay, new_game };

constexpr Command command_for(core::Direction direction) {
    return static_cast<Command>(direction);
}

// What a command did.
struct Outcome {
    bool changed = false;             // the position is another one now
    core::Board before{};             // for a move, the board that it was made on
    std::optional<game::Step> move{}; // with its new tile
    bool just_won = false; // true once in a game, even if the move is undone and made again
    bool over = false;
};

// Who gives the commands. A script's games are kept out of what is learned about the player.
enum class PlayedBy : std::uint8_t { person, script };

// Plays the current game for either front: a command goes in, and what happened comes out. The
// coach answers from another thread, so a front calls tick() until wake_at() has nothing.
class Session {
public:
    Session(OpenGames& open_games, const Settings& settings, engine::Solutions& solutions,
            PlayedBy played_by = PlayedBy::person)
        : open_games_(open_games), settings_(settings), played_by_(played_by), hints_(solutions) {}

    [[nodiscard]] OpenGame& current() const { return *current_; }
    [[nodiscard]] const game::Game& game() const { return current_->game(); }

    // Any command drops the hint and ends autoplay, but for a move that changes nothing.
    Outcome run(Command command, Time now);

    // Whether the command is help that would end the game's ranked part.
    [[nodiscard]] bool ends_ranking(Command command) const;

    // For a player who has live grades on, and declines them in this game.
    void allow_grades(bool allowed) { grades_allowed_ = allowed; }

    // Drops the hint and ends autoplay.
    void stop_help();

    // Takes in the coach's answers, and returns the moves that autoplay has made. Help counts when
    // it is given, so a hint that fails costs nothing.
    std::vector<Outcome> tick(Time now);
    [[nodiscard]] std::optional<Time> wake_at(Time now) const;

    // Sleeps until the coach has answered. False if the time ran out first.
    [[nodiscard]] bool wait_for_coach(Time longest) const { return hints_.wait(longest); }

    struct Hint {
        engine::Question question;
        engine::Advice advice;
    };
    struct LiveGrade {
        engine::Question question;
        engine::GradedMove move;
    };
    [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }
    [[nodiscard]] const std::optional<LiveGrade>& last_grade() const { return last_grade_; }
    [[nodiscard]] bool hint_is_coming() const { return hint_question_.has_value(); }
    [[nodiscard]] bool autoplaying() const { return autoplay_.has_value(); }
    [[nodiscard]] std::optional<double> solving() const { return hints_.solving(); }

private:
    [[nodiscard]] bool grading() const { return settings_.live_grades && grades_allowed_; }
    [[nodiscard]] bool has_reached_goal() const;
    [[nodiscard]] engine::Question question_now() const;
    Outcome move(core::Direction direction);
    void update_questions();
    void take_answers();
    std::vector<Outcome> play_due_moves(Time now);

    OpenGames& open_games_;
    const Settings& settings_;
    PlayedBy played_by_;
    std::shared_ptr<OpenGame> current_ = open_games_.current();
    bool win_announced_ = has_reached_goal();
    bool grades_allowed_ = true;
    HintWorker hints_;
    std::optional<engine::Question> hint_question_; // until it is answered
    std::optional<Hint> hint_;
    std::optional<engine::Question> grade_question_; // the position before the last move
    std::optional<LiveGrade> last_grade_;
    std::optional<Autoplay> autoplay_;
};

} // namespace app
