#include "text/translate.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/menu_screen.h"

namespace ui {
namespace {

class ChoiceScreen : public MenuScreen {
public:
    ChoiceScreen(Window& window, std::string question, std::string short_question,
                 std::vector<Choice> choices, int selected)
        : MenuScreen(window), question_(std::move(question)),
          short_question_(std::move(short_question)), choices_(std::move(choices)) {
        cursor_.select(selected);
    }

    [[nodiscard]] bool is_overlay() const override { return true; }

private:
    [[nodiscard]] std::string introduction() const override {
        const bool is_small = window_.size.width < 40 || window_.is_low();
        return is_small && !short_question_.empty() ? short_question_ : question_;
    }

    [[nodiscard]] std::vector<MenuItem> items() const override {
        std::vector<MenuItem> all;
        for (const Choice& choice : choices_) {
            const auto close_and_choose = [this, &choice] {
                close();
                choice.choose();
            };
            all.push_back(
                {.label = choice.label, .choose = close_and_choose, .shortcut = choice.shortcut});
        }
        return all;
    }

    std::string question_;
    std::string short_question_;
    std::vector<Choice> choices_;
};

} // namespace

void open_choice(Window& window, std::string question, std::vector<Choice> choices,
                 std::string short_question) {
    window.open<ChoiceScreen>(std::move(question), std::move(short_question), std::move(choices),
                              0);
}

void open_question(Window& window, std::string question, std::function<void()> on_yes,
                   Answer selected) {
    // TRANSLATORS: The keys stay y and n in every language.
    std::vector<Choice> choices{{text::tr("Yes"), std::move(on_yes), U'y'},
                                {text::tr("No"), [] {}, U'n'}};
    window.open<ChoiceScreen>(std::move(question), "", std::move(choices),
                              static_cast<int>(selected));
}

} // namespace ui
