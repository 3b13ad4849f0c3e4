#include "ui/screens/rule_items.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

class NewGameScreen : public MenuScreen {
public:
    NewGameScreen(Window& window, app::OpenGames& open_games)
        : MenuScreen(window), open_games_(open_games) {}

    // Over a menu it would be a muddle of rows.
    [[nodiscard]] bool is_overlay() const override { return window_.screens.shows_current_game(); }

private:
    [[nodiscard]] std::string title() const override { return text::tr("New game"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all{{.label = text::tr("Start"),
                                   .choose =
                                       [this] {
                                           open_games_.start({window_.settings().rules});
                                           window_.routes.go(Place::game);
                                       },
                                   .shortcut = U'1'}};
        add_rule_items(window_, all);
        return all;
    }

    app::OpenGames& open_games_;
};

} // namespace

void open_new_game(Window& window, app::OpenGames& open_games) {
    window.open<NewGameScreen>(open_games);
}

} // namespace ui
