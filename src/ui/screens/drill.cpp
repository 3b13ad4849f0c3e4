#include "ui/screens/drill.h"

#include "app/words/lesson_words.h"
#include "app/words/reason_words.h"
#include "game/notation.h"
#include "ui/screens/practice_input.h"
#include "ui/screens/screens.h"
#include "ui/widgets/key_hints.h"

#include <utility>

namespace ui {
namespace {

using app::PracticeCommand;
using text::tr;
using text::tr_short;

class DrillScreen : public Screen {
public:
    DrillScreen(Window& window, const coach::Lesson& lesson) : Screen(window), lesson_(lesson) {
        session_.start_drill(lesson);
    }

    void tick() override { session_.tick(); }

    bool handle(const Input& input) override {
        motion_.reset();
        if (input.action == Action::hint) {
            coaching_ = !coaching_;
        } else if (const auto command = practice_command_of(input.action)) {
            run(*command);
        } else if (input.action == Action::review) {
            run(PracticeCommand::show);
            open_review(window_, session_.drill()->attempt());
        } else if (input.action != Action::select) {
            return false;
        } else if (passed()) {
            go_to_next_lesson();
        } else if (session_.result()) {
            run(PracticeCommand::again);
        }
        if (coaching_ && !session_.result()) run(PracticeCommand::hint);
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const Theme& theme = window_.theme();
        BoardPage page = drill_page(theme, *session_.drill(), motion_);
        const std::optional<coach::DrillResult>& result = session_.result();
        page.panel.banner = {passed() ? app::stars_label(result->stars) : tr(lesson_.title),
                             theme.card_value};
        if (result) {
            page.panel.remarks = {{app::result_text(*result), passed() ? theme.good : theme.page}};
            if (result->missed) show_turning_point(page);
        } else if (coaching_ && session_.hint() != nullptr) {
            page.panel.remarks.clear();
            add_hint(page, theme, *session_.hint());
        }
        draw_board_page(canvas, window_, body, page);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (!session_.result()) return drill_keys(coaching_);
        std::vector<KeyHint> hints{// TRANSLATORS: Take a failed drill back to its turning point.
                                   session_.result()->missed
                                       ? KeyHint{Action::undo, tr_short("Play from here")}
                                       : key_hint_for(Action::undo),
                                   key_hint_for(Action::review),
                                   key_hint_for(Action::back),
                                   {Action::restart, tr_short("Try again")}};
        if (passed())
            hints.push_back(
                {Action::select, is_last() ? tr_short("Done") : tr_short("Next lesson")});
        return hints;
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        return motion_ ? motion_->next_frame(window_.now) : std::nullopt;
    }
    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override {
        return board_page_minimum(core::classic_size, 2);
    }

private:
    void run(PracticeCommand command) {
        const app::PracticeOutcome outcome = session_.run(command);
        if (outcome.move)
            motion_.emplace(outcome.before, *outcome.move, window_.now,
                            window_.settings().animation);
        if (command == PracticeCommand::undo && !outcome.changed)
            window_.say(tr("Nothing to undo."));
    }

    // It takes the place of the last board, once the last move has been seen.
    void show_turning_point(BoardPage& page) const {
        page.announcement.reset();
        if (wake_at()) return;
        const auto& missed = *session_.result()->missed;
        const game::Game& attempt = session_.drill()->attempt();
        page.motion.reset();
        page.board = attempt.position_after(missed.number - 1).board;
        page.advised = missed.better;
        if (missed.reason) page.marked = coach::cells_before(page.board, *missed.reason);
        page.panel.cards.clear();
        page.panel.facts.clear();
        const Theme& theme = window_.theme();
        page.panel.banner = {window_.is_low() ? "" : tr("Before move {number}", missed.number),
                             theme.ending};
        page.panel.remarks.insert(
            page.panel.remarks.end(),
            {{" ", theme.page}, {app::reason_text(missed.reason), theme.page}});
    }

    [[nodiscard]] bool passed() const { return session_.result() && session_.result()->stars > 0; }
    [[nodiscard]] bool is_last() const { return &lesson_ == &coach::lessons().back(); }

    void go_to_next_lesson() {
        close();
        if (is_last())
            window_.say(tr("That was the last lesson. Puzzles keep it fresh."));
        else
            open_lesson(window_, coach::lessons()[lesson_.number()]);
    }

    const coach::Lesson& lesson_;
    app::PracticeSession session_{window_.program};
    std::optional<Motion> motion_;
    bool coaching_ = false; // a hint is asked for on every board
};

} // namespace

BoardPage drill_page(const Theme& theme, const coach::Drill& drill,
                     const std::optional<Motion>& motion) {
    const game::Game& attempt = drill.attempt();
    const std::string tile = game::tile_text(drill.tile());
    BoardPage page{attempt.board(), motion};
    page.panel.cards = {
        // TRANSLATORS: Over a count of tries, such as "2 of 3", on a card 12 columns wide.
        {tr_short("Made {tile}", tile),
         drill.tries() == 0 ? "-" : tr_short("{done} of {all}", drill.times_made(), drill.tries())},
        {tr_short("Moves"), std::to_string(attempt.cursor())}};
    page.panel.facts = {{tr_short("Score"), std::to_string(attempt.position().score)}};
    page.panel.remarks = {
        {drill.ended() ? tr("Try again, or review it.") : tr("Make {tile} from here.", tile),
         theme.strong}};
    if (drill.just_made())
        page.announcement =
            Announcement{.words = tr("You made {tile}!", tile), .style = theme.tile(drill.tile())};
    else if (attempt.over())
        page.announcement = Announcement{.words = tr("Game over"), .style = theme.ending};
    // An announcement says the first card's value.
    if (page.announcement) std::swap(page.panel.cards[0], page.panel.cards[1]);
    return page;
}

std::vector<KeyHint> drill_keys(bool coaching) {
    return {{Action::left, tr_short("Move"), {Action::up, Action::down, Action::right}},
            key_hint_for(Action::undo),
            {Action::hint, coaching ? tr_short("Hide hints") : tr_short("Hint")},
            key_hint_for(Action::review),
            key_hint_for(Action::back),
            {Action::restart, tr_short("Try again")}};
}

void open_drill(Window& window, const coach::Lesson& lesson) {
    window.open<DrillScreen>(lesson);
}

} // namespace ui
