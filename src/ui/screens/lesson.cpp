#include "app/words/labels.h"
#include "game/notation.h"
#include "ui/board/board_page.h"
#include "ui/screens/drill.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

namespace ui {
namespace {

using text::tr;

class LessonScreen : public Screen {
public:
    LessonScreen(Window& window, const coach::Lesson& lesson) : Screen(window), lesson_(lesson) {}

    bool handle(const Input& input) override {
        const std::optional<core::Direction> direction = direction_of(input.action);
        if (!direction && input.action != Action::select && input.action != Action::undo)
            return false;
        motion_.reset();
        if (run_.detour() || input.action == Action::undo)
            run_.take_back();
        else if (direction && !run_.finished())
            try_move(*direction);
        else if (!direction && run_.finished())
            start_drill();
        else if (!direction && window_is_small())
            window_.say(tr(lesson_.steps[run_.game().cursor()].text));
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        BoardPage page{run_.game().board(), motion_};
        Panel& panel = page.panel;
        panel.captions = {tr("{part}: lesson {number} of {all}", tr(coach::title_of(lesson_.part)),
                             &lesson_ - coach::lessons().data() + 1, coach::lessons().size())};
        panel.captions.push_back(
            run_.finished()
                ? tr("Done")
                : tr("Step {number} of {all}", run_.game().cursor() + 1, lesson_.steps.size()));
        panel.banner = {tr(lesson_.title), theme.card_value};
        if (run_.detour()) {
            show_detour(page);
        } else if (run_.finished()) {
            panel.remarks = {
                {tr(lesson_.summary), theme.page},
                {" ", theme.page},
                {tr("Now a drill: make {tile}.", game::tile_text(lesson_.drill_tile)), theme.good}};
        } else {
            const coach::LessonStep& step = lesson_.steps[run_.game().cursor()];

            panel.remarks = {{tr(step.text), theme.page}};
            page.marked = coach::marked_cells(step);
        }
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (run_.detour())
            return {key_hint_for(Action::back), {Action::select, tr("Take it back")}};
        if (run_.finished())
            return {key_hint_for(Action::undo),
                    key_hint_for(Action::back),
                    {Action::select, tr("Drill")}};
        if (window_is_small()) return {key_hint_for(Action::back), {Action::select, tr("Read")}};
        return {key_hint_for(Action::undo),
                key_hint_for(Action::back),
                {Action::left, tr("Move"), {Action::up, Action::down, Action::right}}};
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
        const core::Board before = run_.game().board();
        const std::optional<game::Step> step = run_.try_move(direction);
        if (!step) throw text::Error(tr("Nothing moves that way."));
        motion_.emplace(before, *step, window_.now, window_.settings().animation);
        if (run_.finished()) practice_.finish_lesson(lesson_);
    }

    void show_detour(BoardPage& page) const {
        const Theme& theme = window_.theme();
        const auto& [step, board, advice, why_wrong] = *run_.detour();
        const core::Direction move = step.direction;
        page.board = board;
        if (!why_wrong) {
            page.panel.remarks = {
                {tr("{move} works too, but this lesson goes {taught}.", app::direction_label(move),
                    app::direction_label(run_.taught())),
                 theme.page}};
            return;
        }
        page.panel.remarks = {{tr("{move} cuts the chance of {tile} from {before} to {after}.",
                                  app::direction_label(move), game::tile_text(advice.target),
                                  app::percent_text(*advice.chances[run_.taught()]),
                                  app::percent_text(*advice.chances[move])),
                               theme.bad},
                              {app::explanation_text(*why_wrong), theme.page}};
        if (why_wrong->reason)
            page.marked = coach::cells_after(run_.game().board(), *why_wrong->reason, move);
    }

    void start_drill() {
        const bool is_last = &lesson_ == &coach::lessons().back();
        const auto go_onward = [&window = window_, next = is_last ? nullptr : &lesson_ + 1] {
            if (next != nullptr)
                open_lesson(window, *next);
            else
                window.say(tr("That was the last lesson. Puzzles keep it fresh."));
        };
        close();
        open_drill(window_, {{{}, game::parse_board(lesson_.drill_board)},
                             lesson_.drill_tile,
                             DrillPlan::Spawns::random,
                             is_last ? tr("Done") : tr("Next lesson"),
                             go_onward});
    }

    app::Practice& practice_ = window_.program.practice;
    const coach::Lesson& lesson_;
    coach::LessonRun run_{lesson_};
    std::optional<Motion> motion_;
};

} // namespace

void open_lesson(Window& window, const coach::Lesson& lesson) {
    window.open<LessonScreen>(lesson);
}

} // namespace ui
