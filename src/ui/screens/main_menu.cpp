#include "game/notation.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/screens/rule_items.h"
#include "ui/screens/screens.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <utility>

namespace ui {
namespace {

using text::tr;

class MainMenu : public MenuScreen {
public:
    MainMenu(Stage& stage, app::Desk& desk, app::Records& records)
        : MenuScreen(stage), desk_(desk), records_(records) {}

    void shown() override {
        unfinished_ = desk_.unfinished();
        if (!std::exchange(shown_before_, true) && unfinished_) cursor_.select(continue_row);
        streak_ = records_.daily_streak();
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
            draw_logo(canvas, stage_.theme(), body.take_top(logo_rows + 1).take_bottom(logo_rows));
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

    [[nodiscard]] std::string title() const override { return tr("Menu"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        Stage& stage = stage_;
        const auto opener = [&stage](Place place) {
            return [&stage, place] { stage.routes.go(place); };
        };
        const auto launcher = [&stage](const std::function<void()>& launch) {
            return [&stage, launch] {
                launch();
                stage.routes.go(Place::game);
            };
        };
        const auto restart = [this, again = launcher([this] { desk_.restart_unfinished(); })] {
            if (!unfinished_) throw text::Error(tr("there is no unfinished game to restart"));
            open_question(stage_, tr("Restart? This game stays in your history."), again);
        };
        std::vector<MenuItem> all{
            {.label = tr("New game"),
             .choose = launcher([this] { desk_.start({stage_.settings().rules}); }),
             .shortcut = U'1'},
            {tr("Continue"), launcher([this] { desk_.continue_latest(); }),
             unfinished_
                 ? tr("{}, score {}", game::size_text(unfinished_->rules.size), unfinished_->score)
                 : ""},
            {tr("Restart"), restart},
            {tr("Daily game"), launcher([this] { desk_.start_daily(app::Desk::Attempt::resumed); }),
             streak_ > 0 ? tr("streak {}", streak_) : ""},
        };
        add_rule_items(stage, all);
        all.push_back({.label = tr("Leaderboards"),
                       .choose = opener(Place::leaderboards),
                       .starts_group = true});
        all.push_back({tr("Statistics"), opener(Place::statistics)});
        all.push_back({tr("History"), opener(Place::history)});
        all.push_back({tr("Players"), opener(Place::players),
                       text::shorten(desk_.player().shown_name(), 20)});
        all.push_back({tr("Settings"), opener(Place::settings)});
        all.push_back({tr("How to play"), opener(Place::help)});
        all.push_back({.label = tr("Exit"),
                       .choose = [&stage] { stage.screens.close_all(); },
                       .shortcut = U'0'});
        return all;
    }

    app::Desk& desk_;
    app::Records& records_;
    std::optional<app::Desk::Unfinished> unfinished_;
    int streak_ = 0;
    bool shown_before_ = false;
};

} // namespace

void open_main_menu(Stage& stage, app::Desk& desk, app::Records& records) {
    stage.open<MainMenu>(desk, records);
}

} // namespace ui
