#include "ui/screens/rule_items.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

class NewGameScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    [[nodiscard]] std::string title() const override { return text::tr("New game"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all{{.label = text::tr("Start"),
                                   .choose =
                                       [this] {
                                           open_games_.start({window_.settings().rules});
                                           open_game(window_);
                                       },
                                   .shortcut = U'1'}};
        add_rule_items(window_, all);
        return all;
    }

    app::OpenGames& open_games_ = window_.program.open_games;
};

} // namespace

void open_new_game(Window& window) {
    window.open<NewGameScreen>();
}

} // namespace ui
