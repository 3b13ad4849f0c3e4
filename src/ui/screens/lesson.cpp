#include "app/words/lesson_words.h"
#include "ui/board/board_page.h"
#include "ui/screens/drill.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

namespace ui {
namespace {

using text::tr;
using text::tr_short;

class LessonScreen : public Screen {
public:
    LessonScreen(Window& window, const coach::Lesson& lesson) : Screen(window), run_(lesson) {}

    bool handle(const Input& input) override {
        const std::optional<core::Direction> direction = direction_of(input.action);
        if (!direction && input.action != Action::select && input.action != Action::undo &&
            input.action != Action::hint)
            return false;
        motion_.reset();
        if (input.action == Action::hint) {
            window_is_small() ? window_.say(remarks()[0].words) : run_.ask_for_answer();
        } else if (run_.tried()) {
            run_.go_on();
        } else if (direction && !run_.finished()) {
            try_move(*direction);
        } else if (input.action == Action::select && run_.finished()) {
            close();
            open_drill(window_, run_.lesson());
        }
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const coach::LessonStep& step = run_.step();
        BoardPage page{step.board(), motion_};
        page.panel.captions = {app::lesson_caption(run_.lesson()), app::step_caption(run_)};
        page.panel.banner = {tr(run_.lesson().title), window_.theme().card_value};
        page.panel.remarks = remarks();
        if (const auto move = run_.finished() ? step.answer : run_.tried()) {
            page.board = core::slide(page.board, *move).board;
            if (run_.tried() == step.answer) page.marked = step.shown_by(*move);
        } else {
            page.marked = run_.tiles_pointed_out();
            if (run_.tells_answer()) page.advised = step.answer;
        }
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        std::vector<KeyHint> hints{key_hint_for(Action::back)};
        if (run_.tried())
            hints.push_back(
                {Action::select,
                 // TRANSLATORS: Go to the next step, puzzle or moment.
                 run_.tried() == run_.step().answer ? tr_short("Next") : tr_short("Try again")});
        else if (run_.finished())
            // TRANSLATORS: Begin the exercise that ends a lesson.
            hints.push_back({Action::select, tr_short("Drill")});
        else
            hints.push_back(
                {Action::left, tr_short("Move"), {Action::up, Action::down, Action::right}});
        // TRANSLATORS: Show the rest of a long text.
        if (window_is_small()) hints.push_back({Action::hint, tr_short("Read")});
        return hints;
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return motion_ ? motion_->next_frame(window_.now) : std::nullopt;
    }
    [[nodiscard]] Scope scope() const override { return Scope::game; }

private:
    // There the text may be cut short, so a key shows it whole, over the board.
    [[nodiscard]] bool window_is_small() const {
        return window_.size.width < 60 || window_.size.height < 18;
    }

    void try_move(core::Direction direction) {
        if (!run_.try_move(direction)) throw text::Error(tr("Nothing moves that way."));
        motion_.emplace(run_.step().board(), game::Step{direction, {core::max_cells}}, window_.now,
                        window_.settings().animation);
    }

    [[nodiscard]] std::vector<Remark> remarks() const {
        const Theme& theme = window_.theme();
        if (run_.finished())
            return {{tr(run_.lesson().summary), theme.page},
                    {" ", theme.page},
                    {app::drill_offer_text(run_.lesson()), theme.good}};
        if (!run_.tried()) return {{app::question_text(run_), theme.page}};
        const std::string reply = app::reply_text(run_.step(), *run_.tried());
        if (run_.tried() == run_.step().answer) return {{reply, theme.good}};
        return {{reply, theme.bad},
                {" ", theme.page},
                {app::cost_text(run_.step(), *run_.tried()), theme.muted}};
    }

    coach::LessonRun run_;
    std::optional<Motion> motion_;
};

} // namespace

void open_lesson(Window& window, const coach::Lesson& lesson) {
    window.open<LessonScreen>(lesson);
}

} // namespace ui
