#include "app/words/labels.h"
#include "game/notation.h"
#include "text/width.h"
#include "ui/board/board_view.h"
#include "ui/screens/rescue.h"
#include "ui/screens/screens.h"
#include "ui/widgets/menu_screen.h"

#include <utility>

namespace ui {
namespace {

using text::tr;

class MainMenu : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void shown() override {
        unfinished_ = open_games_.unfinished();
        if (!std::exchange(shown_before_, true) && unfinished_) cursor_.select(continue_row);
        streak_ = records_.daily_streak();
        played_daily_ = records_.has_played_daily();
        newcomer_ =
            !records_.latest_game(open_games_.player().id) && practice_.lessons_done().empty();
    }

    // Moves left over from a game must not wander through the menu, or close it.
    bool handle(const Input& input) override {
        if (input.action == Action::quit || input.action == Action::help ||
            (input.action == Action::back && !is_character(input.key)))
            return false;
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
            const int logo_rows = std::clamp(spare / 2, 3, 7) | 1;
            const int gap = spare - logo_rows >= 4 ? 2 : 1;
            body = body.centre({body.width, height + logo_rows + gap});
            draw_logo(canvas, window_.theme(), body.take_top(logo_rows + gap).take_top(logo_rows));
        }
        MenuScreen::draw(canvas, body);
    }

    [[nodiscard]] std::vector<KeyHint> footer() const override {
        std::vector<KeyHint> hints = MenuScreen::footer();
        hints.back() = {Action::help, tr("How to play")};
        hints.push_back({Action::quit, tr("Exit")});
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
            open_game(window_);
        };
    }

    [[nodiscard]] std::string daily_note() const {
        const std::string streak =
            streak_ > 0 ? text::tr_count("{count} day in a row", "{count} days in a row", streak_)
                        : "";
        return played_daily_ && streak_ < 2
                   ? tr("next at {time}", app::next_daily_label(open_games_.today()))
                   : streak;
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        using enum Weight;
        const game::Rules& rules = window_.settings().rules;
        const auto row = [](std::string label, std::function<void()> choose, std::string value,
                            Weight weight) {
            return MenuItem{.label = std::move(label),
                            .choose = std::move(choose),
                            .value = std::move(value),
                            .weight = weight};
        };
        std::vector<MenuItem> all{
            row(tr("New game"), launcher([this] { open_games_.start({window_.settings().rules}); }),
                "", strong),
            row(tr("Continue"), launcher([this] { open_games_.continue_latest(); }),
                unfinished_ ? tr("{size}, score {score}", game::size_text(unfinished_->rules.size),
                                 unfinished_->score)
                            : "",
                strong),
            row(tr("Daily game"),
                launcher([this] { open_games_.start_daily(app::OpenGames::Attempt::resumed); }),
                daily_note(), strong),
            row(tr("Board"), opener(open_new_game),
                tr("{rules}, to {tile}", app::rules_label(rules), game::tile_text(rules.goal)),
                usual),
            row(tr("Learn"), opener(open_learn_menu), newcomer_ ? tr("new here?") : "", usual),
            row(tr("Records"), opener(open_records_menu), "", usual),
            row(tr("Players"), opener(open_players),
                text::shorten(open_games_.player().shown_name(), 20), quiet),
            row(tr("Settings"), opener(open_settings), "", quiet),
            row(tr("Exit"), opener(leave), "", quiet)};
        for (std::size_t index = 1; index < all.size(); ++index)
            all[index].starts_group = all[index].weight != all[index - 1].weight;
        all.front().shortcut = U'1';
        all.back().shortcut = U'0';
        return all;
    }

    app::OpenGames& open_games_ = window_.program.open_games;
    app::Records& records_ = window_.program.records;
    app::Practice& practice_ = window_.program.practice;
    std::optional<app::OpenGames::Unfinished> unfinished_;
    int streak_ = 0;
    bool played_daily_ = false;
    bool newcomer_ = false;
    bool shown_before_ = false;
};

} // namespace

void open_main_menu(Window& window) {
    window.open<MainMenu>();
}

} // namespace ui
