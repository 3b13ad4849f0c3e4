#include "game/notation.h"
#include "text/width.h"
#include "ui/screens/launch.h"
#include "ui/screens/rule_items.h"
#include "ui/screens/screens.h"
#include "ui/widgets/widgets.h"

#include <utility>

namespace ui {
namespace {

using text::tr;

class MainMenu : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void shown() override {
        context_.save();
        const bool first_time = !std::exchange(shown_before_, true);
        unfinished_.reset();
        if (context_.session && !context_.session->game().over()) {
            unfinished_ = {context_.session->game().rules(),
                           context_.session->game().position().score};
        } else if (const auto latest =
                       store::latest_unfinished_game(context_.store, context_.player.id)) {
            unfinished_ = {latest->rules, latest->score};
        }
        if (first_time && unfinished_) cursor_.select(continue_row);
        streak_ = store::daily_streak(context_.store, context_.player.id,
                                      std::chrono::floor<std::chrono::days>(context_.date));
    }

    // Letters left over from a game must not wander through the menu, or close it.
    bool handle(const Input& input) override {
        if (input.action == Action::back && !is_character(input.key)) return false;
        MenuScreen::handle(is_character(input.key) ? Input{Action::none, input.key} : input);
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        const int spare = body.height - natural_height();
        if (spare >= 4) {
            const int logo_rows = spare >= 10 ? 5 : 3;
            body = body.centre({body.width, natural_height() + logo_rows + 1});
            draw_logo(canvas, context_.theme(),
                      body.take_top(logo_rows + 1).take_bottom(logo_rows));
        }
        MenuScreen::draw(canvas, body);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        std::vector<KeyHint> hints = MenuScreen::footer();
        hints.back().label = tr("Exit");
        return hints;
    }

private:
    static constexpr int continue_row = 1;

    struct Unfinished {
        game::Rules rules;
        std::uint64_t score;
    };

    [[nodiscard]] std::string title() const override { return tr("Menu"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        Context& context = context_;
        const auto opener = [&context](void (*open)(Context&)) {
            return [&context, open] { open(context); };
        };
        const auto restart = [&context, unfinished = unfinished_] {
            if (!unfinished) throw text::Error(tr("there is no unfinished game to restart"));
            restart_game(context, unfinished->rules, true);
        };
        std::vector<MenuItem> all{
            {.label = tr("New game"),
             .choose = [&context] { start_dealt_game(context, context.settings().rules); },
             .shortcut = U'1'},
            {tr("Continue"), opener(continue_latest_game),
             unfinished_
                 ? tr("{}, score {}", game::size_text(unfinished_->rules.size), unfinished_->score)
                 : ""},
            {tr("Restart"), restart},
            {tr("Daily game"), opener(start_daily_game),
             streak_ > 0 ? tr("streak {}", streak_) : ""},
        };
        add_rule_items(context, all);
        all.push_back({.label = tr("Leaderboards"),
                       .choose = opener(open_leaderboards),
                       .starts_group = true});
        all.push_back({tr("Statistics"), opener(open_statistics)});
        all.push_back({tr("History"), opener(open_history)});
        all.push_back(
            {tr("Players"), opener(open_players), text::shorten(context.player.shown_name(), 20)});
        all.push_back({tr("Settings"), opener(open_settings)});
        all.push_back({tr("How to play"), opener(open_help)});
        all.push_back({.label = tr("Exit"),
                       .choose = [&context] { context.screens.close_all(); },
                       .shortcut = U'0'});
        return all;
    }

    std::optional<Unfinished> unfinished_;
    int streak_ = 0;
    bool shown_before_ = false;
};

} // namespace

void open_main_menu(Context& context) {
    context.open<MainMenu>();
}

} // namespace ui
