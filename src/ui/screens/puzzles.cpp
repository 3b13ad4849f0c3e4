#include "coach/practice/puzzles.h"
#include "app/words/puzzle_words.h"
#include "ui/board/board_page.h"
#include "ui/screens/combination.h"
#include "ui/screens/exercise.h"
#include "ui/screens/practice_input.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

#include <utility>

namespace ui {
namespace {

using app::PracticeCommand;
using text::tr;
using text::tr_short;

// A plain puzzle is an exercise. One that is played out has a page of its own, here.
class PuzzleScreen : public ExerciseScreen {
public:
    PuzzleScreen(Window& window, std::optional<coach::Topic> topic) : ExerciseScreen(window) {
        session_.ask_puzzle(topic);
    }

    void tick() override {
        or_close([&] { ExerciseScreen::tick(); });
        tell_of_miss();
    }

    bool handle(const Input& input) override {
        if (!session_.puzzle()) return false;
        const bool handled =
            session_.played_out() ? play(input.action) : ExerciseScreen::handle(input);
        tell_of_miss();
        return handled;
    }

    void draw(Canvas& canvas, Rect body) const override {
        if (session_.played_out())
            draw_board_page(canvas, window_, body, played_out_page());
        else if (session_.exercise())
            ExerciseScreen::draw(canvas, body);
        else if (session_.share_searched())
            draw_waiting_box(canvas, window_.theme(), body, tr("Puzzles"), tr("Your games"),
                             *session_.share_searched());
        else
            canvas.write_in(body.centre({body.width, 1}), tr("Thinking"), window_.theme().muted,
                            Align::centre);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        const KeyHint back = key_hint_for(Action::back);
        if (!session_.puzzle()) return {back};
        if (session_.exercise() || stage() == Stage::asking) return ExerciseScreen::footer();
        if (stage() == Stage::wrong)
            return {key_hint_for(Action::hint),
                    back,
                    {Action::select, tr_short("Show me")},
                    {Action::left, tr_short("Try again")}};
        std::vector<KeyHint> hints{
            {Action::hint, tr_short("Play it out")}, back, {Action::select, onward_label()}};
        if (stage() == Stage::shown)
            hints.insert(
                hints.begin() + 1,
                {Action::left, tr_short("Move"), {Action::up, Action::down, Action::right}});
        return hints;
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return motion_ ? motion_->next_frame(window_.now) : std::nullopt;
    }

private:
    using Stage = app::PracticeSession::Stage;

    [[nodiscard]] Stage stage() const { return session_.stage(); }

    bool play(Action action) {
        const std::optional<PracticeCommand> command = practice_command_of(action);
        const bool is_answered = stage() == Stage::right || stage() == Stage::shown;
        motion_.reset();
        if (action == Action::select)
            is_answered ? go_onward() : show_way();
        else if (!command)
            return false;
        else if (command == PracticeCommand::hint && is_answered)
            show_way();
        else if (stage() != Stage::right)
            run(*command);
        return true;
    }

    void run(PracticeCommand command) {
        const bool is_move = app::direction_of(command).has_value();
        const Stage before = stage();
        if (before != Stage::asking) session_.run(PracticeCommand::again);
        // After a wrong move, a key only brings the board back.
        if (before == Stage::wrong && command != PracticeCommand::hint) return;
        const app::PracticeOutcome outcome = session_.run(command);
        if (outcome.move)
            motion_.emplace(outcome.before, *outcome.move, window_.now,
                            window_.settings().animation);
        else if (is_move)
            throw text::Error(tr("Nothing moves that way."));
    }

    void show_way() {
        if (stage() != Stage::right) session_.run(PracticeCommand::show);
        const coach::CombinationRun start = *coach::run_of(*session_.puzzle());
        open_combination(window_, start.game().board(), *start.sure_move(), start.remaining());
    }

    [[nodiscard]] BoardPage played_out_page() const {
        const Theme& theme = window_.theme();
        const coach::CombinationRun& run = *session_.played_out();
        BoardPage page{run.game().board(), motion_};
        if (!window_.is_low()) page.panel.banner = {title(), theme.card_value};
        std::vector<Remark>& remarks = page.panel.remarks;
        remarks = {{app::played_out_text(run), theme.strong}};
        if (stage() == Stage::right) {
            remarks[0].style = theme.good;
            const game::Game& game = run.game();
            page.marked = coach::cells_made(game.position_after(game.cursor() - 1).board,
                                            game.played().back().direction, run.remaining().tile);
        } else if (stage() == Stage::wrong) {
            remarks[0].style = theme.bad;
            page.marked = coach::spoiled_cells(run);
        } else if (stage() == Stage::shown) {
            page.advised = run.sure_move();
            page.marked = coach::tiles_that_meet(run);
            remarks[0].words = app::combination_text(page.board, *page.advised, run.remaining());
        } else if (session_.hinted()) {
            remarks.push_back({" ", theme.page});
            if (window_.is_low()) remarks.clear();
            remarks.push_back({app::played_out_tip(run), theme.page});
            page.marked = coach::tiles_that_meet(run);
        } else if (run.game().cursor() == 0) {
            remarks = with_origin(remarks[0]);
        }
        return page;
    }

    [[nodiscard]] std::vector<Remark> with_origin(const Remark& task) const {
        const Theme& theme = window_.theme();
        const std::string origin = app::origin_text(*session_.puzzle());
        if (origin.empty()) return {task};
        return {task, {" ", theme.page}, {origin, theme.muted}};
    }

    void tell_of_miss() {
        if (std::exchange(misses_told_, session_.tally().missed) != session_.tally().missed &&
            !window_.is_low())
            window_.say(tr("This one will come back."));
    }

    [[nodiscard]] std::string title() const override {
        const auto [solved, missed] = session_.tally();
        return solved + missed == 0 ? tr("Puzzles")
                                    : tr("Solved {solved} of {asked}", solved, solved + missed);
    }

    [[nodiscard]] std::vector<Remark> task(core::Exponent target) const override {
        return with_origin({app::task_text(target), window_.theme().strong});
    }

    [[nodiscard]] std::string onward_label() const override { return tr("Next"); }

    void go_onward() override {
        motion_.reset();
        session_.ask_puzzle();
        tick();
    }

    std::optional<Motion> motion_;
    int misses_told_ = 0;
};

} // namespace

void open_puzzles(Window& window, std::optional<coach::Topic> topic) {
    window.open<PuzzleScreen>(topic);
}

} // namespace ui
