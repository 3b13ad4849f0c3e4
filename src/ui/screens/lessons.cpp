#include "app/coaching/lessons.h"
#include "ui/screens/exercise.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

using text::tr;

class LessonScreen : public ExerciseScreen {
public:
    LessonScreen(Window& window, engine::Solutions& solutions) : ExerciseScreen(window, solutions) {
        pose(lesson().question());
    }

private:
    [[nodiscard]] const app::Lesson& lesson() const { return app::lessons()[index_]; }
    [[nodiscard]] bool is_last() const { return index_ + 1 == app::lessons().size(); }

    [[nodiscard]] std::string title() const override {
        return tr("{}/{} {}", index_ + 1, app::lessons().size(), tr(lesson().title));
    }
    [[nodiscard]] std::string task() const override { return tr(lesson().task); }

    void add_outcome(Panel& panel, const engine::GradedMove& move) const override {
        const Theme& theme = window_.theme();
        if (move.played == lesson().answer) {
            panel.remarks = {{tr("That's it!"), theme.good}, {tr(lesson().moral), theme.page}};
            return;
        }
        const std::string reason =
            app::reason_text(app::reason_for({question().board, question().rules.four_chance,
                                              question().target(), lesson().answer, move.played}));
        panel.remarks = {{tr("Not quite."), theme.accent},
                         {reason.empty() ? task() : reason, theme.page}};
    }

    [[nodiscard]] std::string onward_label(const engine::GradedMove& move) const override {
        if (move.played != lesson().answer) return tr("Try again");
        return is_last() ? tr("Done") : tr("Next");
    }

    void go_onward(const engine::GradedMove& move) override {
        if (move.played != lesson().answer) {
            take_back();
        } else if (is_last()) {
            window_.screens.close(*this);
            window_.say(tr("That is all there is to it. Good luck!"));
        } else {
            ++index_;
            pose(lesson().question());
        }
    }

    std::size_t index_ = 0;
};

} // namespace

void open_lessons(Window& window, engine::Solutions& solutions) {
    window.open<LessonScreen>(solutions);
}

} // namespace ui
