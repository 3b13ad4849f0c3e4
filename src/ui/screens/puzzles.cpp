#include "coach/practice/puzzles.h"
#include "app/puzzle_supply.h"
#include "ui/screens/exercise.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

namespace ui {
namespace {

using text::tr;

class PuzzleScreen : public ExerciseScreen {
public:
    PuzzleScreen(Window& window, std::optional<coach::Topic> topic)
        : ExerciseScreen(window), supply_(window.program, topic) {}

    void tick() override {
        if (!puzzle_) {
            puzzle_ = or_close([&] { return supply_.next(); });
            if (puzzle_) pose(coach::request_of(*puzzle_));
        }
        if (puzzle_) ExerciseScreen::tick();
    }

    bool handle(const Input& input) override { return puzzle_ && ExerciseScreen::handle(input); }

    void draw(Canvas& canvas, Rect body) const override {
        if (puzzle_)
            ExerciseScreen::draw(canvas, body);
        else if (supply_.share_searched())
            draw_waiting_box(canvas, window_.theme(), body, tr("Puzzles"), tr("Your games"),
                             *supply_.share_searched());
        else
            canvas.write_in(body.centre({body.width, 1}), tr("Thinking"), window_.theme().muted,
                            Align::centre);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        return puzzle_ ? ExerciseScreen::footer() : std::vector{key_hint_for(Action::back)};
    }

private:
    [[nodiscard]] std::string title() const override {
        return asked_ == 0 ? tr("Puzzles") : tr("Solved {solved} of {asked}", solved_, asked_);
    }

    [[nodiscard]] std::vector<Remark> task(core::Exponent target) const override {
        return {{app::task_text(target), window_.theme().strong}};
    }

    void answered(bool solved) override {
        ++asked_;
        solved_ += solved ? 1 : 0;
        if (!solved) window_.say(tr("This one will come back."));
        supply_.record_answer(*puzzle_, solved);
    }

    [[nodiscard]] std::string onward_label() const override { return tr("Next"); }

    void go_onward() override {
        puzzle_.reset();
        tick();
    }

    app::PuzzleSupply supply_;
    std::optional<game::Puzzle> puzzle_;
    int asked_ = 0;
    int solved_ = 0;
};

} // namespace

void open_puzzles(Window& window, std::optional<coach::Topic> topic) {
    window.open<PuzzleScreen>(topic);
}

} // namespace ui
