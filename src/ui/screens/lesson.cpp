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
    LessonScreen(Window& window, engine::Solutions& solutions, app::Practice& practice,
                 const app::Lesson& lesson)
        : Screen(window), solutions_(solutions), practice_(practice), lesson_(lesson) {}

    bool handle(const Input& input) override {
        const std::optional<core::Direction> direction = direction_of(input.action);
        if (!direction && input.action != Action::select && input.action != Action::undo)
            return false;
        motion_.reset();
        if (detour_)
            detour_.reset();
        else if (input.action == Action::undo)
            game_.undo();
        else if (direction && !finished())
            try_move(*direction);
        else if (!direction && finished())
            start_drill();
        else if (!direction && window_is_small())
            window_.say(tr(lesson_.steps[game_.cursor()].text));
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        BoardPage page{game_.board(), motion_};
        Panel& panel = page.panel;
        panel.captions = {tr("{}: lesson {} of {}", tr(app::title_of(lesson_.part)),
                             &lesson_ - app::lessons().data() + 1, app::lessons().size())};
        panel.captions.push_back(
            finished() ? tr("Done")
                       : tr("Step {} of {}", game_.cursor() + 1, lesson_.steps.size()));
        panel.banner = {tr(lesson_.title), theme.card_value};
        if (detour_) {
            show_detour(page);
        } else if (finished()) {
            panel.remarks = {
                {tr(lesson_.summary), theme.page},
                {" ", theme.page},
                {tr("Now a drill: make {}.", game::tile_text(lesson_.drill_tile)), theme.good}};
        } else {
            const app::LessonStep& step = lesson_.steps[game_.cursor()];

            panel.remarks = {{tr(step.text), theme.page}};
            page.marked = app::marked_cells(step);
        }
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (detour_) return {key_hint_for(Action::back), {Action::select, tr("Take it back")}};
        if (finished())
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
    // Another move than the lesson's, which is shown until the next key takes it back.
    struct Detour {
        core::Direction move;
        core::Board board;
        engine::Advice advice;
        std::optional<app::Explanation> why_wrong;
    };

    // There the text may be cut short, so a key shows it whole, over the board.
    [[nodiscard]] bool window_is_small() const {
        return window_.size.width < 60 || window_.size.height < 18;
    }
    [[nodiscard]] bool finished() const { return game_.cursor() == lesson_.steps.size(); }
    [[nodiscard]] core::Direction taught() const { return game_.steps()[game_.cursor()].direction; }

    void try_move(core::Direction direction) {
        const core::Board before = game_.board();
        game::Game tried = game_;
        if (!tried.play(direction, 0)) throw text::Error(tr("Nothing moves that way."));
        motion_.emplace(before, tried.played().back(), window_.now, window_.settings().animation);
        if (direction == taught()) {
            game_.redo();
            if (finished()) practice_.finish_lesson(lesson_);
            return;
        }
        const engine::Advice advice = *app::personal_advice_on(
            before, game_.rules(), app::aim_for(app::AimChoice::automatic, before));
        detour_ = {direction, tried.board(), advice, std::nullopt};
        if (*advice.chances[taught()] - *advice.chances[direction] >= app::clear_loss)
            detour_->why_wrong =
                app::explain({before, game_.rules(), advice.target, taught(), direction, true});
    }

    void show_detour(BoardPage& page) const {
        const Theme& theme = window_.theme();
        const auto& [move, board, advice, why_wrong] = *detour_;
        page.board = board;
        if (!why_wrong) {
            page.panel.remarks = {{tr("{} works too, but this lesson goes {}.",
                                      app::direction_label(move), app::direction_label(taught())),
                                   theme.page}};
            return;
        }
        page.panel.remarks = {
            {tr("{} cuts the chance of {} from {} to {}.", app::direction_label(move),
                game::tile_text(advice.target), app::percent_text(*advice.chances[taught()]),
                app::percent_text(*advice.chances[move])),
             theme.bad},
            {app::explanation_text(*why_wrong), theme.page}};
        if (why_wrong->reason)
            page.marked = app::cells_after(game_.board(), *why_wrong->reason, move);
    }

    void start_drill() {
        const bool is_last = &lesson_ == &app::lessons().back();
        const auto go_onward = [&window = window_, next = is_last ? nullptr : &lesson_ + 1] {
            if (next != nullptr)
                window.routes.lesson(*next);
            else
                window.say(tr("That was the last lesson. Puzzles keep it fresh."));
        };
        window_.screens.close(*this);
        open_drill(window_, solutions_,
                   {{{}, game::parse_board(lesson_.drill_board)},
                    lesson_.drill_tile,
                    Drill::Spawns::random,
                    is_last ? tr("Done") : tr("Next lesson"),
                    go_onward});
    }

    engine::Solutions& solutions_;
    app::Practice& practice_;
    const app::Lesson& lesson_;
    game::Game game_ = lesson_.game();
    std::optional<Detour> detour_;
    std::optional<Motion> motion_;
};

} // namespace

void open_lesson(Window& window, engine::Solutions& solutions, app::Practice& practice,
                 const app::Lesson& lesson) {
    window.open<LessonScreen>(solutions, practice, lesson);
}

} // namespace ui
