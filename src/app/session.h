#pragma once

#include "app/coaching/autoplay.h"
#include "app/coaching/personal_review.h"
#include "app/records.h"

namespace app {

// The first four are in the order of core::Direction.
enum class Command : std::uint8_t { up, down, left, right, undo, redo, hint, autoplay, new_game };

constexpr Command command_for(core::Direction direction) {
    return static_cast<Command>(direction);
}

constexpr std::optional<core::Direction> direction_of(Command command) {
    return command <= Command::right ? std::optional(static_cast<core::Direction>(command))
                                     : std::nullopt;
}

// What a command did.
struct Outcome {
    bool changed = false;             // the position is another one now
    core::Board before{};             // for a move, the board that it was made on
    std::optional<game::Step> move{}; // with its new tile
    bool just_won = false; // true once in a game, even if the move is undone and made again
    bool over = false;
};

// Who gives the commands. A script is a program that reads JSON: it gets the engine's advice with
// every hint, and its games are kept out of what is learned about the player.
enum class PlayedBy : std::uint8_t { person, script };

// Plays the current game for either front: a command goes in, and what happened comes out. The
// coach answers from another thread, so a front calls tick() until wake_at() has nothing.
class Session {
public:
    Session(OpenGames& open_games, Records& records, const Settings& settings,
            engine::Solutions& solutions, PlayedBy played_by = PlayedBy::person)
        : open_games_(open_games), records_(records), settings_(settings), played_by_(played_by),
          hints_(solutions) {}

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

    // Takes in the coach's answers, and returns the moves that autoplay has made. A hint counts as
    // help only once it is answered, so one that fails costs nothing.
    std::vector<Outcome> tick(Time now);
    [[nodiscard]] std::optional<Time> wake_at(Time now) const;

    // Sleeps until the coach has answered. False if the time ran out first.
    [[nodiscard]] bool wait_for_coach(Time longest) const;

    [[nodiscard]] const std::optional<Hint>& hint() const { return hint_; }
    [[nodiscard]] const std::optional<Hint>& last_grade() const { return last_grade_; }

    // With live grades, the last moves that have personal chances, the oldest first.
    [[nodiscard]] const std::vector<engine::GradedMove>& recent_moves() const {
        return recent_moves_;
    }

    // Of a person's game that has just ended, if it has personal chances.
    [[nodiscard]] const std::optional<PersonalReview>& final_review() const {
        return final_review_;
    }

    // True for the session's first hint with personal chances, which says whose they are.
    [[nodiscard]] bool hint_is_first_personal() const {
        return hint_ && hint_->personal && personal_hints_ == 1;
    }

    [[nodiscard]] bool hint_is_coming() const { return hint_question_.has_value(); }
    [[nodiscard]] bool autoplaying() const { return autoplay_.has_value(); }
    [[nodiscard]] std::optional<double> solving() const { return hints_.solving(); }

private:
    [[nodiscard]] bool grading() const { return settings_.live_grades && grades_allowed_; }
    [[nodiscard]] bool has_reached_goal() const;
    bool can_take_help();
    Question question_now();
    void grade_recent_moves(std::optional<core::Exponent> aim);
    Outcome move(core::Direction direction);
    void forget_last_move();
    void update_questions();
    void take_answers();
    std::vector<Outcome> play_due_moves(Time now);

    OpenGames& open_games_;
    Records& records_;
    const Settings& settings_;
    PlayedBy played_by_;
    std::shared_ptr<OpenGame> current_ = open_games_.current();
    bool win_announced_ = has_reached_goal();
    bool grades_allowed_ = true;

    HintWorker hints_;
    std::optional<Question> hint_question_; // until it is answered
    std::optional<Hint> hint_;
    std::optional<Question> grade_question_; // the same, about the last move
    std::optional<Hint> last_grade_;
    std::vector<engine::GradedMove> recent_moves_;
    int personal_hints_ = 0;
    std::optional<Autoplay> autoplay_;
    std::future<std::optional<PersonalReview>> coming_review_;
    std::optional<PersonalReview> final_review_;
};

} // namespace app
