#include "ui/screens/rule_items.h"
#include "ui/screens/screens.h"

namespace ui {
namespace {

class NewGameScreen : public MenuScreen {
public:
    NewGameScreen(Stage& stage, app::Desk& desk) : MenuScreen(stage), desk_(desk) {}

    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    [[nodiscard]] std::string title() const override { return text::tr("New game"); }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all{{.label = text::tr("Start"),
                                   .choose =
                                       [this] {
                                           desk_.start({stage_.settings().rules});
                                           stage_.routes.go(Place::game);
                                       },
                                   .shortcut = U'1'}};
        add_rule_items(stage_, all);
        return all;
    }

    app::Desk& desk_;
};

} // namespace

void open_new_game(Stage& stage, app::Desk& desk) {
    stage.open<NewGameScreen>(desk);
}

} // namespace ui
