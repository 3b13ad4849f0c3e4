#include "ui/board/confetti.h"
#include "ui/screens/play_view.h"
#include "ui/screens/questions.h"
#include "ui/screens/rescue.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"

#include <algorithm>

namespace ui {
namespace {

using text::tr;

class PlayScreen : public Screen {
public:
    PlayScreen(Stage& stage, const PlayParts& parts)
        : Screen(stage), desk_(parts.desk), records_(parts.records), exports_(parts.exports),
          session_(desk_.session()), game_(session_->game()),
          assistant_(*session_, parts.solutions) {}

    void shown() override { look_up_standing(); }

    void hidden() override {
        assistant_.stop();
        motion_.reset();
        celebration_start_.reset();
    }

    void tick() override {
        assistant_.tick(stage_.settings(), stage_.now,
                        [this](core::Direction direction) { move(direction); });
    }

    bool handle(const Input& input) override {
        motion_.reset();
        if (assistant_.autoplaying() && handled_by_autoplay(input.action)) return true;
        if (const auto direction = direction_of(input.action)) {
            // Moves still in flight must not dismiss the win.
            if (!offering_to_go_on_) move_by_hand(*direction);
            return true;
        }
        celebration_start_.reset();
        return perform(input.action);
    }

    void draw(Canvas& canvas, Rect body) const override {
        BoardPage page = page_of(stage_, {*session_, desk_.player(), assistant_, standing_,
                                          best_splits_, offering_to_go_on_});
        page.motion = motion_;
        draw_board_page(canvas, stage_, body, page);
        if (celebrating())
            draw_confetti(canvas, stage_.theme(), body,
                          stage_.now - celebration_start_.value_or(Time{}));
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (assistant_.autoplaying())
            return {{Action::slower, tr("Speed"), {Action::faster}},
                    {Action::autoplay, tr("Take over")}};
        std::vector<KeyHint> hints{
            hint_for(Action::undo),
            hint_for(Action::review),
            hint_for(Action::quit),
            {Action::back, tr("Menu")},
            {Action::select, game_.over() ? tr("Play again") : tr("Keep going")}};
        if (!game_.over() && !offering_to_go_on_)
            hints = {{Action::left, tr("Move"), {Action::up, Action::down, Action::right}},
                     hint_for(Action::restart),
                     hint_for(Action::new_game),
                     hint_for(Action::undo),
                     hint_for(Action::hint),
                     {Action::back, tr("Menu")},
                     hint_for(Action::help),
                     hint_for(Action::quit)};
        if (session_->has_unsaved_moves()) hints.push_back(hint_for(Action::save_file));
        return hints;
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        const Time now = stage_.now;
        return earliest({motion_ ? motion_->next_frame(now) : std::nullopt,
                         celebrating() ? std::optional(now + 2 * frame_time) : std::nullopt,
                         assistant_.wake_at(now)});
    }

    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] bool shows_game_in_hand() const override { return true; }
    [[nodiscard]] Extent minimum_size() const override {
        return board_page_minimum(game_.rules().size, 0);
    }

private:
    bool perform(Action action) {
        switch (action) {
        case Action::select: go_on(); break;
        case Action::undo: undo(); break;
        case Action::redo: stepped(session_->redo(), tr("Nothing to redo.")); break;
        case Action::hint:
            offer_help(tr("Take a hint"),
                       [this] { assistant_.ask_for_hint(stage_.settings().level); });
            break;
        case Action::autoplay:
            offer_help(tr("Let the coach play"), [this] { assistant_.start_autoplay(stage_.now); });
            break;
        case Action::restart: restart(); break;
        case Action::new_game: stage_.routes.go(Place::new_game); break;
        case Action::review: stage_.routes.review(desk_.record_of(*session_)); break;
        case Action::save_file:
            ask_where_to_save(stage_, exports_.usual_file(session_->id(), game::Format::record),
                              {desk_.record_of(*session_)});
            break;
        case Action::mute: toggle_mute(); break;
        default: return false;
        }
        return true;
    }

    // Any key but the two for speed takes over, and then does what it usually does.
    bool handled_by_autoplay(Action action) {
        if (action == Action::faster || action == Action::slower) {
            app::Settings settings = stage_.settings();
            const int speed =
                static_cast<int>(settings.autoplay) + (action == Action::faster ? 1 : -1);
            settings.autoplay = static_cast<app::AutoplaySpeed>(
                std::clamp(speed, 0, static_cast<int>(app::AutoplaySpeed::flat_out)));
            stage_.change_settings(settings);
            return true;
        }
        assistant_.stop();
        return action == Action::autoplay || action == Action::back;
    }

    void move_by_hand(core::Direction direction) {
        if (!game_.spawn_after(direction)) return;
        assistant_.stop();
        const auto graded = [this, direction] {
            assistant_.grade(direction, stage_.settings().level);
            move(direction);
        };
        if (!stage_.settings().live_grades || grades_declined_) {
            assistant_.drop_grade();
            move(direction);
            return;
        }
        // Leaving the question unanswered declines too.
        grades_declined_ = true;
        ask_about_help(tr("Grade my moves"), [this, graded] {
            grades_declined_ = false;
            graded();
        });
    }

    void move(core::Direction direction) {
        const core::Board before = game_.board();
        const bool had_won = session_->has_won();
        if (!session_->move(direction)) return;
        const bool by_engine = assistant_.autoplaying();
        if (by_engine) session_->attend(stage_.now);
        const bool hurried = by_engine && stage_.settings().autoplay >= app::AutoplaySpeed::fast;
        motion_.emplace(before, game_.played().back(), stage_.now,
                        hurried ? app::AnimationSpeed::off : stage_.settings().animation);
        if (motion_->points() > 0) stage_.sound({Cue::Kind::merge, motion_->largest_merge()});
        if (session_->has_won() && !had_won) {
            offering_to_go_on_ = !by_engine && !game_.over();
            if (stage_.settings().animation != app::AnimationSpeed::off)
                celebration_start_ = stage_.now;
            stage_.sound({Cue::Kind::win});
        }
        if (game_.over()) stage_.sound({Cue::Kind::loss});
        if (game_.over() || (core::largest_tile(game_.board()) > core::largest_tile(before) &&
                             (stage_.settings().splits || offering_to_go_on_)))
            look_up_standing();
    }

    void undo() {
        const auto take_back = [this] { stepped(session_->undo(), tr("Nothing to undo.")); };
        if (game_.cursor() == 0)
            take_back();
        else
            ask_about_help(tr("Undo"), take_back);
    }

    void stepped(bool done, const std::string& otherwise) {
        if (!done) stage_.say(otherwise);
        offering_to_go_on_ = offering_to_go_on_ && !done;
        assistant_.stop();
        assistant_.drop_grade();
        look_up_standing();
    }

    void offer_help(const std::string& label, const std::function<void()>& give) {
        if (game_.over()) return;
        ask_about_help(label, [this, give] {
            offering_to_go_on_ = false;
            give();
        });
    }

    void ask_about_help(const std::string& label, const std::function<void()>& give) {
        if (!session_->is_ranked() || !stage_.settings().ask_before_help) {
            give();
            return;
        }
        const auto always = [this, give] {
            app::Settings settings = stage_.settings();
            settings.ask_before_help = false;
            stage_.change_settings(settings);
            give();
        };
        open_choice(stage_,
                    game_.cursor() == 0
                        ? tr("Help makes this game assisted: it will be ranked apart.")
                        : tr("Your score of {} stays ranked. With help, the rest of this game is "
                             "assisted and ranked apart.",
                             game_.position().score),
                    {{label, give, U'y'},
                     {tr("Not now"), [] {}, U'n'},
                     {tr("Yes, and never ask again"), always, U'!'}});
    }

    void go_on() {
        offering_to_go_on_ = false;
        if (game_.over()) restart();
    }

    void restart() {
        const auto again = [this] {
            desk_.restart();
            stage_.routes.go(Place::game);
        };
        if (game_.over())
            again();
        else
            confirm_restart(stage_, again);
    }

    void toggle_mute() {
        if (stage_.settings().sound == app::SoundChoice::off) {
            stage_.say(tr("Sound is off. Turn it on in Settings."));
            return;
        }
        stage_.muted = !stage_.muted;
        stage_.say(stage_.muted ? tr("Sound muted.") : tr("Sound on."));
    }

    void look_up_standing() {
        standing_ = records_.standing_of(*session_);
        if (stage_.settings().splits || game_.over() || offering_to_go_on_)
            best_splits_ = records_.best_splits(*session_);
    }

    [[nodiscard]] bool celebrating() const {
        return celebration_start_ && stage_.now < *celebration_start_ + confetti_time;
    }

    app::Desk& desk_;
    app::Records& records_;
    const app::Exports& exports_;
    std::shared_ptr<app::Session> session_;
    const game::Game& game_;
    app::Assistant assistant_;
    std::optional<Motion> motion_;
    std::optional<Time> celebration_start_;
    app::Records::Standing standing_;
    game::Splits best_splits_;
    bool offering_to_go_on_ = false;
    bool grades_declined_ = false;
};

} // namespace

void open_play(Stage& stage, const PlayParts& parts) {
    stage.open<PlayScreen>(parts);
}

} // namespace ui
