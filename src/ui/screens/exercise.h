#pragma once

#include "app/practice_session.h"
#include "ui/board/panel.h"
#include "ui/window/window.h"

namespace ui {

// One position: the player tries a move or asks to be shown, and then sees two boards and the
// reason. Puzzles and the moments of a review are kinds of it.
class ExerciseScreen : public Screen {
public:
    using Screen::Screen;

    void tick() override;
    bool handle(const Input& input) override;
    void draw(Canvas& canvas, Rect body) const override;
    [[nodiscard]] std::vector<KeyHint> footer() const override;
    [[nodiscard]] Scope scope() const override { return answering() ? Scope::lists : Scope::game; }
    [[nodiscard]] Extent minimum_size() const override;

protected:
    void pose(const coach::HintRequest& position);

    [[nodiscard]] virtual std::string title() const = 0;
    [[nodiscard]] virtual std::vector<Remark> task(core::Exponent target) const = 0;

    // What Enter does after an answer.
    [[nodiscard]] virtual std::string onward_label() const = 0;
    virtual void go_onward() = 0;

    app::PracticeSession session_{window_.program};

private:
    struct Answer {
        coach::GradedMove compared;
        std::optional<coach::Reason> reason;
    };

    [[nodiscard]] bool answering() const { return answer_.has_value(); }
    [[nodiscard]] const coach::Exercise& exercise() const { return *session_.exercise(); }
    [[nodiscard]] const coach::Hint* hint() const { return session_.hint(); }
    [[nodiscard]] std::string worse_label() const;
    void draw_task(Canvas& canvas, Rect body) const;
    void draw_answer(Canvas& canvas, Rect body) const;

    std::optional<Answer> answer_;
};

} // namespace ui
