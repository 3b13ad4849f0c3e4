#include "ui/screens/screens.h"
#include "ui/widgets/menu_screen.h"

namespace ui {
namespace {

using text::tr;

class PracticeScreen : public MenuScreen {
public:
    PracticeScreen(Window& window, app::Puzzles& puzzles, store::Player player)
        : MenuScreen(window), puzzles_(puzzles), player_(std::move(player)) {}

    void shown() override { waiting_ = puzzles_.queue(player_).size(); }

private:
    [[nodiscard]] std::string title() const override { return tr("Practice"); }

    [[nodiscard]] std::string introduction() const override {
        return window_.settings().live_grades ? tr("With live grades on, your games are assisted.")
                                              : tr("Nothing here touches your ranked games.");
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        const auto switch_grades = [this](int /*steps*/) {
            app::Settings settings = window_.settings();
            settings.live_grades = !settings.live_grades;
            window_.change_settings(settings);
        };
        return {{tr("My mistakes"), opener(Place::puzzles),
                 waiting_ > 0 ? std::to_string(waiting_) : ""},
                {tr("Set up a board"), opener(Place::editor)},
                {tr("Learn to play"), opener(Place::lessons)},
                {.label = tr("Live grades"),
                 .value = window_.settings().live_grades ? tr("On") : tr("Off"),
                 .adjust = switch_grades}};
    }

    app::Puzzles& puzzles_;
    store::Player player_;
    std::size_t waiting_ = 0;
};

} // namespace

void open_practice(Window& window, app::Puzzles& puzzles, const store::Player& player) {
    window.open<PracticeScreen>(puzzles, player);
}

} // namespace ui
