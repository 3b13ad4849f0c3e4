#include "app/coaching/assistant.h"
#include "app/words/labels.h"
#include "game/notation.h"
#include "text/numbers.h"
#include "ui/board/board_page.h"
#include "ui/board/confetti.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/key_hints.h"

#include <algorithm>

namespace ui {
namespace {

using text::tr;

class PlayScreen : public Screen {
public:
    PlayScreen(Stage& stage, app::Desk& desk, app::Records& records, engine::Solutions& solutions)
        : Screen(stage), desk_(desk), records_(records), session_(desk.session()),
          game_(session_->game()), assistant_(solutions),
          has_won_(game_.milestones().back().tile >= game_.rules().goal) {}

    void shown() override {
        session_->attend(stage_.now);
        look_up_standing();
    }

    void hidden() override {
        assistant_.stop();
        motion_.reset();
        celebration_start_.reset();
    }

    void tick() override {
        session_->pass_time(stage_.now);
        assistant_.tick(game_, stage_.settings(), stage_.now,
                        [this](core::Direction direction) { move(direction); });
    }

    bool handle(const Input& input) override {
        session_->attend(stage_.now);
        motion_.reset();
        if (assistant_.autoplaying() && handled_by_autoplay(input.action)) return true;
        if (const auto direction = direction_of(input.action)) {
            // Moves still in flight must not dismiss the win.
            if (!offering_to_go_on_) move(*direction);
            return true;
        }
        celebration_start_.reset();
        return perform(input.action);
    }

    void draw(Canvas& canvas, Rect body) const override {
        draw_board_page(canvas, stage_, body, game_.board(), motion_, panel());
        if (celebrating())
            draw_confetti(canvas, stage_.theme(), body,
                          stage_.now - celebration_start_.value_or(Time{}));
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        if (assistant_.autoplaying())
            return {{Action::slower, tr("Speed"), {Action::faster}},
                    {Action::autoplay, tr("Take over")}};
        if (game_.over() || offering_to_go_on_) {
            std::vector<KeyHint> hints = ways_on();
            hints.insert(hints.end(), {hint_for(Action::review), hint_for(Action::undo)});
            std::ranges::reverse(hints);
            return hints;
        }
        return {{Action::left, tr("Move"), {Action::up, Action::down, Action::right}},
                hint_for(Action::restart),
                hint_for(Action::new_game),
                hint_for(Action::undo),
                hint_for(Action::hint),
                {Action::back, tr("Menu")},
                hint_for(Action::help),
                hint_for(Action::quit)};
    }

    [[nodiscard]] std::optional<Time> wake_at() const override {
        const Time now = stage_.now;
        std::optional<Time> earliest;
        for (const auto& wanted :
             {motion_ ? motion_->next_frame(now) : std::nullopt,
              celebrating() ? std::optional(now + 2 * frame_time) : std::nullopt,
              session_->next_second(), assistant_.wake_at(now)})
            if (wanted && (!earliest || wanted < earliest)) earliest = wanted;
        return earliest;
    }

    [[nodiscard]] Scope scope() const override { return Scope::game; }
    [[nodiscard]] Extent minimum_size() const override {
        return board_page_minimum(game_.rules().size, 0);
    }

private:
    bool perform(Action action) {
        switch (action) {
        case Action::select: go_on(); break;
        case Action::undo: stepped(session_->undo(), tr("Nothing to undo.")); break;
        case Action::redo: stepped(session_->redo(), tr("Nothing to redo.")); break;
        case Action::hint:
            if (accept_help()) assistant_.ask_for_hint(game_, stage_.settings().level);
            break;
        case Action::autoplay:
            if (accept_help()) assistant_.start_autoplay(stage_.now);
            break;
        case Action::restart: restart(); break;
        case Action::new_game: stage_.routes.go(Place::new_game); break;
        case Action::review: stage_.routes.review(game_); break;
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

    void move(core::Direction direction) {
        const core::Board before = game_.board();
        if (!session_->move(direction)) return;
        const bool by_engine = assistant_.autoplaying();
        if (by_engine)
            session_->attend(stage_.now);
        else
            assistant_.stop();
        const bool hurried = by_engine && stage_.settings().autoplay >= app::AutoplaySpeed::fast;
        const Motion motion(before, game_.played().back(), stage_.now,
                            hurried ? app::AnimationSpeed::off : stage_.settings().animation);
        motion_ = motion;
        if (motion.points() > 0) stage_.sound({Cue::Kind::merge, motion.largest_merge()});
        if (game_.won() && !has_won_) {
            has_won_ = true;
            offering_to_go_on_ = !by_engine && !game_.over();
            if (stage_.settings().animation != app::AnimationSpeed::off)
                celebration_start_ = stage_.now;
            stage_.sound({Cue::Kind::win});
        }
        if (game_.over()) {
            stage_.sound({Cue::Kind::loss});
            look_up_standing();
        }
    }

    void stepped(bool done, const std::string& otherwise) {
        if (!done) stage_.say(otherwise);
        offering_to_go_on_ = offering_to_go_on_ && !done;
        assistant_.stop();
        look_up_standing();
    }

    bool accept_help() {
        offering_to_go_on_ = false;
        session_->mark_assisted();
        return !game_.over();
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
            open_question(stage_, tr("Restart? This game stays in your history."), again);
    }

    void toggle_mute() {
        if (stage_.settings().sound == app::SoundChoice::off) {
            stage_.say(tr("Sound is off. Turn it on in Settings."));
            return;
        }
        stage_.muted = !stage_.muted;
        stage_.say(stage_.muted ? tr("Sound muted.") : tr("Sound on."));
    }

    void look_up_standing() { standing_ = records_.standing_of(*session_); }

    [[nodiscard]] bool celebrating() const {
        return celebration_start_ && stage_.now < *celebration_start_ + confetti_time;
    }

    [[nodiscard]] std::vector<KeyHint> ways_on() const {
        return {{Action::select, game_.over() ? tr("Play again") : tr("Keep going")},
                {Action::back, tr("Menu")},
                {Action::quit, tr("Exit")}};
    }

    [[nodiscard]] Panel panel() const {
        const std::uint64_t score = game_.position().score;
        Panel panel{{{{tr("Score"), std::to_string(score)},
                      {tr("Best"), std::to_string(std::max(standing_.best, score))}}}};
        store::Ladder ladder = store::ladder_of(game_);
        ladder.assisted = false;
        std::string rules = app::ladder_label(ladder);
        if (game_.rules().goal != game::Rules{}.goal)
            rules = tr("{}, to {}", rules, game::tile_text(game_.rules().goal));
        panel.captions = {rules, game_.assisted ? tr("{}, assisted", desk_.player().shown_name())
                                                : desk_.player().shown_name()};
        panel.facts = {{tr("Moves"), std::to_string(game_.cursor())},
                       {tr("Largest"), game::tile_text(core::largest_tile(game_.board()))},
                       {tr("Time"), text::clock_time(game_.play_time)}};
        if (game_.over())
            panel.facts.push_back({tr("Sum"), std::to_string(core::tile_sum(game_.board()))});
        if (standing_.rank)
            panel.facts.push_back({tr("Rank"), "#" + std::to_string(*standing_.rank)});
        if (game_.over() || offering_to_go_on_) panel.buttons = ways_on();
        panel.advice = assistant_.hint();
        add_banner(panel);
        return panel;
    }

    void add_banner(Panel& panel) const {
        const Theme& theme = stage_.theme();
        const auto best = panel.advice ? panel.advice->best : std::nullopt;
        panel.banner_style = theme.card_value;
        if (game_.over() || offering_to_go_on_) {
            const bool just_won =
                game_.goal_reached().value_or(game::Milestone{}).moves == game_.cursor() &&
                game_.won();
            panel.banner = just_won ? tr("You win!") : tr("Game over");
            if (just_won && game_.over()) panel.captions.back() = tr("Game over");
            panel.banner_style = game_.won() ? theme.tile(game::Rules{}.goal) : theme.warning;
        } else if (assistant_.autoplaying()) {
            const app::Setting& speed = *app::find_setting("autoplay");
            panel.banner = tr("Auto: {}", tr(speed.choices[speed.get(stage_.settings())].label));
        } else if (best) {
            panel.banner = tr("Hint: {}", app::move_label(*best));
        } else if (const auto share = assistant_.solving()) {
            panel.banner = tr("Solving {}%", static_cast<int>(100 * *share));
        } else if (assistant_.thinking()) {
            panel.banner = tr("Thinking");
        }
    }

    app::Desk& desk_;
    app::Records& records_;
    std::shared_ptr<app::Session> session_;
    const game::Game& game_;
    app::Assistant assistant_;
    std::optional<Motion> motion_;
    std::optional<Time> celebration_start_;
    app::Records::Standing standing_;
    bool has_won_;
    bool offering_to_go_on_ = false;
};

} // namespace

void open_play(Stage& stage, app::Desk& desk, app::Records& records, engine::Solutions& solutions) {
    stage.open<PlayScreen>(desk, records, solutions);
}

} // namespace ui
