#pragma once

#include "app/hints.h"
#include "coach/practice/exercise.h"
#include "ui/board/board_page.h"

namespace ui {

// One position: the player chooses a move, and sees how it compares, why, and how play goes on.
// A puzzle and a review's second try are kinds of it.
class ExerciseScreen : public Screen {
public:
    using Screen::Screen;

    void tick() override;
    bool handle(const Input& input) override;
    void draw(Canvas& canvas, Rect body) const override;
    [[nodiscard]] std::vector<KeyHint> footer() const override;
    [[nodiscard]] std::optional<Time> wake_at() const override;
    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override;

protected:
    void pose(const coach::HintRequest& position);

    [[nodiscard]] virtual std::string title() const = 0;

    // Called once for a position.
    virtual void answered(bool /*solved*/) {}

    // What Enter does after an answer.
    [[nodiscard]] virtual std::string onward_label() const = 0;
    virtual void go_onward() = 0;

private:
    [[nodiscard]] const core::Board& board() const { return exercise_.board(); }
    [[nodiscard]] const coach::Hint* position_hint() const {
        return hints_.hint_on(exercise_.position());
    }
    [[nodiscard]] const coach::Hint* answer() const {
        return exercise_.tried() ? hints_.hint_on(*exercise_.tried()) : nullptr;
    }
    [[nodiscard]] const coach::Explanation& explanation() const;
    void try_move(core::Direction direction);
    void take_back();
    void follow_best_move();
    void show_task(BoardPage& page) const;
    void show_answer(BoardPage& page) const;

    app::Hints hints_{window_.program.adviser};
    coach::Exercise exercise_{{}};
    std::optional<game::Game> continuation_;
    std::optional<Motion> motion_;
};

} // namespace ui
