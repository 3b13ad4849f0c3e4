#include "game/notation.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/screens/questions.h"
#include "ui/screens/rule_items.h"
#include "ui/screens/screens.h"

#include <utility>

namespace ui {
namespace {

using text::tr;

class MainMenu : public MenuScreen {
public:
    MainMenu(Window& window, app::OpenGames& open_games, app::Records& records)
        : MenuScreen(window), open_games_(open_games), records_(records) {}

    void shown() override {
        unfinished_ = open_games_.unfinished();
        if (!std::exchange(shown_before_, true) && unfinished_) cursor_.select(continue_row);
        streak_ = records_.daily_streak();
        newcomer_ = !unfinished_ && !records_.latest_game(open_games_.player().id);
    }

    // Letters left over from a game must not wander through the menu, or close it.
    bool handle(const Input& input) override {
        if (input.action == Action::back && !is_character(input.key)) return false;
        MenuScreen::handle(is_character(input.key) ? Input{Action::none, input.key} : input);
        return true;
    }

    void draw(Canvas& canvas, Rect body) const override {
        if (has_room_for_board(body)) {
            const int menu_width = std::max(body.width * 2 / 5, 50);
            draw_beside(
                canvas,
                Rect{body.x + menu_width, body.y, body.width - menu_width, body.height}.inset(4,
                                                                                              3));
            body = {body.x + 2, body.y, menu_width, body.height};
        }
        const int height = natural_height();
        if (const int spare = body.height - height; spare >= 4) {
            const int logo_rows = std::clamp(spare * 2 / 3, 3, 7);
            body = body.centre({body.width, height + logo_rows + 1});
            draw_logo(canvas, window_.theme(), body.take_top(logo_rows + 1).take_top(logo_rows));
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

    static bool has_room_for_board(Rect body) { return body.width >= 110 && body.height >= 26; }

    // The board that the chosen rules give.
    void draw_beside(Canvas& canvas, Rect room) const {
        const game::Rules& rules = window_.settings().rules;
        core::Board board{rules.size};
        // A chain up to the goal, winding from the bottom left corner.
        for (int place = 0; place < std::min<int>(rules.goal, core::cell_count(rules.size));
             ++place) {
            const int row = place / rules.size.columns;
            const int column = place % rules.size.columns;
            board.cells[core::cell_at(rules.size, rules.size.rows - 1 - row,
                                      row % 2 == 0 ? column : rules.size.columns - 1 - column)] =
                static_cast<core::Exponent>(rules.goal - place);
        }
        if (const auto layout = fit_board(board.size, room, window_.theme().drawing))
            draw_board(canvas, window_.theme(), *layout, board);
    }

    [[nodiscard]] bool framed() const override { return false; }

    [[nodiscard]] std::function<void()> launcher(const std::function<void()>& launch) const {
        return [this, launch] {
            launch();
            window_.routes.go(Place::game);
        };
    }

    void restart() const {
        if (!unfinished_) throw text::Error(tr("there is no unfinished game to restart"));
        confirm_restart(window_, launcher([this] { open_games_.restart_unfinished(); }));
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all{
            {.label = tr("New game"),
             .choose = launcher([this] { open_games_.start({window_.settings().rules}); }),
             .shortcut = U'1'},
            {tr("Continue"), launcher([this] { open_games_.continue_latest(); }),
             unfinished_
                 ? tr("{}, score {}", game::size_text(unfinished_->rules.size), unfinished_->score)
                 : ""},
            newcomer_ ? MenuItem{tr("Learn to play"), opener(Place::lessons), tr("new here?")}
                      : MenuItem{tr("Restart"), [this] { restart(); }},
            {tr("Daily game"),
             launcher([this] { open_games_.start_daily(app::OpenGames::Attempt::resumed); }),
             streak_ > 0 ? text::tr_count("{} day in a row", "{} days in a row", streak_) : ""},
            {tr("Practice"), opener(Place::practice)},
        };
        for (MenuItem& item : all)
            item.weight = Weight::strong;
        add_rule_items(window_, all);
        const std::size_t first_quiet = all.size();
        all.insert(all.end(),
                   {{.label = tr("Leaderboards"),
                     .choose = opener(Place::leaderboards),
                     .starts_group = true},
                    {tr("Statistics"), opener(Place::statistics)},
                    {tr("History"), opener(Place::history)},
                    {tr("Players"), opener(Place::players),
                     text::shorten(open_games_.player().shown_name(), 20)},
                    {tr("Settings"), opener(Place::settings)},
                    {tr("How to play"), opener(Place::help)},
                    {.label = tr("Exit"), .choose = opener(Place::exit), .shortcut = U'0'}});
        for (MenuItem& item : std::span(all).subspan(first_quiet))
            item.weight = Weight::quiet;
        return all;
    }

    app::OpenGames& open_games_;
    app::Records& records_;
    std::optional<app::OpenGames::Unfinished> unfinished_;
    int streak_ = 0;
    bool newcomer_ = false;
    bool shown_before_ = false;
};

} // namespace

void open_main_menu(Window& window, app::OpenGames& open_games, app::Records& records) {
    window.open<MainMenu>(open_games, records);
}

} // namespace ui
