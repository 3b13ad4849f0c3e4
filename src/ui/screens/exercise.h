#pragma once

#include "app/coaching/hint_worker.h"
#include "ui/board/board_page.h"

namespace ui {

// One position: the player chooses a move, and sees at once how it compares. Puzzles, lessons and
// a review's second try are kinds of it.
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
    void pose(const engine::Question& question);
    [[nodiscard]] const engine::Question& question() const { return question_; }

    [[nodiscard]] virtual std::string title() const = 0;
    [[nodiscard]] virtual std::string task() const;

    // What is said of an answer. By default its grade, and every move's chance.
    virtual void add_outcome(Panel& panel, const engine::GradedMove& move) const;

    // Called once for a position, with the first move tried.
    virtual void answered(const engine::GradedMove& /*move*/) {}

    // What Enter does after an answer.
    [[nodiscard]] virtual std::string onward_label(const engine::GradedMove& move) const = 0;
    virtual void go_onward(const engine::GradedMove& move) = 0;

    void take_back();

private:
    app::HintWorker hints_;
    engine::Question question_;
    std::optional<core::Direction> tried_;
    std::optional<engine::GradedMove> graded_;
    std::optional<Motion> motion_;
    bool first_try_ = true;
};

} // namespace ui
