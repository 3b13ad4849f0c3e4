#pragma once

#include "app/puzzle_supply.h"
#include "coach/practice/exercise.h"

namespace cli {

// A lesson or a puzzle in line mode. While one is open, moves answer it and the game waits.
class LinePractice {
public:
    // The function returns once its argument is true, or the player has quit.
    using Wait = std::function<void(const std::function<bool()>&)>;

    LinePractice(app::Program& program, Wait wait_until)
        : program_(program), wait_until_(std::move(wait_until)) {}

    // The position in question, or nothing if no lesson or puzzle is open.
    [[nodiscard]] std::optional<core::Board> board() const;

    // Each returns what to say.
    std::string list_lessons();
    std::string start_lesson(const coach::Lesson& lesson);
    std::string start_puzzle();
    std::string move(core::Direction direction);
    std::string hint();
    std::string undo();
    void close();

private:
    [[nodiscard]] std::string question() const;
    std::string answer_step(core::Direction direction);
    std::string play_drill(core::Direction direction);
    std::string answer_puzzle(core::Direction direction);
    coach::Hint hint_on(const coach::HintRequest& request);

    app::Program& program_;
    Wait wait_until_;
    std::optional<coach::LessonRun> run_;
    std::optional<coach::Drill> drill_;
    std::optional<app::PuzzleSupply> supply_;
    std::optional<game::Puzzle> puzzle_;
    bool puzzle_counted_ = false;
};

} // namespace cli
