#include "ui/screens/launch.h"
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
        std::vector<MenuItem> all{
            {.label = text::tr("Start"),
             .choose = [this] { start_dealt_game(context_, context_.settings().rules); },
             .shortcut = U'1'}};
        add_rule_items(context_, all);
        return all;
    }
};

} // namespace

void open_new_game(Context& context) {
    context.open<NewGameScreen>();
}

} // namespace ui
