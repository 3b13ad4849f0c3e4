#pragma once

#include "app/coaching/hint_worker.h"
#include "ui/board/board_page.h"

namespace ui {

// One position: the player chooses a move, and sees how it compares, why, and how play goes on.
// A puzzle and a review's second try are kinds of it.
class ExerciseScreen : public Screen {
public:
    ExerciseScreen(Window& window, engine::Solutions& solutions)
        : Screen(window), hints_(solutions) {}

    void tick() override;
    bool handle(const Input& input) override;
    void draw(Canvas& canvas, Rect body) const override;
    [[nodiscard]] std::vector<KeyHint> footer() const override;
    [[nodiscard]] std::optional<Time> wake_at() const override;
    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override;

protected:
    // The question's `played` is the wrong move that was made here, if one is known.
    void pose(const app::Question& question);

    [[nodiscard]] virtual std::string title() const = 0;

    // Called once for a position, with the first move tried. One that needed the hint is not
    // solved.
    virtual void answered(bool /*solved*/) {}

    // What Enter does after an answer.
    [[nodiscard]] virtual std::string onward_label() const = 0;
    virtual void go_onward() = 0;

private:
    [[nodiscard]] const core::Board& board() const { return question_.for_engine.board; }
    [[nodiscard]] const app::Hint* position_hint() const { return hints_.hint_on(question_); }
    [[nodiscard]] const app::Hint* answer() const {
        return tried_ ? hints_.hint_on(*tried_) : nullptr;
    }
    [[nodiscard]] const app::Explanation& explanation() const;
    void try_move(core::Direction direction);
    void take_back();
    void follow_best_move();
    void show_task(BoardPage& page) const;
    void show_answer(BoardPage& page) const;

    app::HintWorker hints_;
    app::Question question_;
    std::optional<app::Question> tried_; // the same, about the move that was tried
    std::optional<game::Game> continuation_;
    std::optional<Motion> motion_;
    bool first_try_ = true;
    bool hinted_ = false;
};

} // namespace ui
