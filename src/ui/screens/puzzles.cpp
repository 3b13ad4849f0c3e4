#include "app/coaching/puzzle_picker.h"
#include "app/puzzle_supply.h"
#include "ui/screens/exercise.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

namespace ui {
namespace {

using text::tr;

class PuzzleScreen : public ExerciseScreen {
public:
    PuzzleScreen(Window& window, engine::Solutions& solutions, app::Practice& practice,
                 app::Records& records, app::GameGrader& grader, std::optional<app::Theme> theme)
        : ExerciseScreen(window, solutions), practice_(practice), grader_(grader),
          supply_(practice, records, grader, theme) {}

    void tick() override {
        try {
            supply_.tick();
        } catch (const text::Error&) {
            // A store that takes no puzzles would leave nothing to wait for.
            if (!puzzle_) window_.screens.close(*this);
            throw;
        }
        if (!puzzle_) {
            puzzle_ = supply_.next();
            if (puzzle_) pose(app::question_of(*puzzle_));
        }
        if (puzzle_) ExerciseScreen::tick();
    }

    bool handle(const Input& input) override { return puzzle_ && ExerciseScreen::handle(input); }

    void draw(Canvas& canvas, Rect body) const override {
        if (puzzle_)
            ExerciseScreen::draw(canvas, body);
        else if (grader_.busy())
            draw_waiting_box(canvas, window_.theme(), body, tr("Puzzles"), tr("Your games"),
                             grader_.count_done(), grader_.count_wanted());
        else
            canvas.write_in(body.centre({body.width, 1}), tr("Thinking"), window_.theme().muted,
                            Align::centre);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return puzzle_ ? ExerciseScreen::footer() : std::vector{key_hint_for(Action::back)};
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return earliest({ExerciseScreen::wake_at(),
                         supply_.busy() ? std::optional(window_.now + frame_time) : std::nullopt});
    }

private:
    [[nodiscard]] std::string title() const override {
        return asked_ == 0 ? tr("Puzzles") : tr("Solved {} of {}", solved_, asked_);
    }

    void answered(bool solved) override {
        ++asked_;
        solved_ += solved ? 1 : 0;
        if (!solved) window_.say(tr("This one will come back."));
        practice_.record_answer(*puzzle_, solved);
    }

    [[nodiscard]] std::string onward_label() const override { return tr("Next"); }

    void go_onward() override {
        puzzle_.reset();
        tick();
    }

    app::Practice& practice_;
    const app::GameGrader& grader_;
    app::PuzzleSupply supply_;
    std::optional<store::Puzzle> puzzle_;
    int asked_ = 0;
    int solved_ = 0;
};

class RetryScreen : public ExerciseScreen {
public:
    RetryScreen(Window& window, engine::Solutions& solutions, const app::Question& question,
                std::size_t number)
        : ExerciseScreen(window, solutions), number_(number) {
        pose(question);
    }

private:
    [[nodiscard]] std::string title() const override { return tr("Move {} again", number_); }
    [[nodiscard]] std::string onward_label() const override { return tr("Done"); }
    void go_onward() override { window_.screens.close(*this); }

    std::size_t number_;
};

} // namespace

void open_puzzles(Window& window, engine::Solutions& solutions, app::Practice& practice,
                  app::Records& records, app::GameGrader& grader, std::optional<app::Theme> theme) {
    window.open<PuzzleScreen>(solutions, practice, records, grader, theme);
}

void open_retry(Window& window, engine::Solutions& solutions, const app::Question& question,
                std::size_t number) {
    window.open<RetryScreen>(solutions, question, number);
}

} // namespace ui
