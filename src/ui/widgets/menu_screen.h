#pragma once

#include "ui/widgets/list.h"
#include "ui/window/window.h"

namespace ui {

enum class Weight : std::uint8_t { unusable, usual, strong };

struct MenuItem {
    std::string label;
    std::function<void()> choose{}; // without it, Enter adjusts
    std::string value{};
    std::function<void(int)> adjust{}; // by -1 or +1
    char32_t shortcut = 0;
    bool starts_group = false;
    Weight weight = Weight::usual;
    std::string heading{}; // of the group that it starts
};

// The list under every menu, question and set-up screen.
class MenuScreen : public Screen {
public:
    using Screen::Screen;

    bool handle(const Input& input) override;
    void draw(Canvas& canvas, Rect body) const override;
    [[nodiscard]] std::vector<KeyHint> footer() const override;
    [[nodiscard]] bool is_box() const override { return true; }

protected:
    // Asked for afresh each time, so that labels follow the language and values the state.
    [[nodiscard]] virtual std::vector<MenuItem> items() const = 0;
    [[nodiscard]] virtual std::string title() const { return {}; }
    [[nodiscard]] virtual std::string introduction() const { return {}; }

    // The rows that the menu would like.
    [[nodiscard]] int natural_height() const;

    [[nodiscard]] std::function<void()> opener(void (*open)(Window&)) const {
        return [this, open] { open(window_); };
    }

    ListCursor cursor_;

private:
    // In a tall window the rows of a whole-screen menu stand apart.
    [[nodiscard]] std::vector<int> rows_of(const std::vector<MenuItem>& items) const;
    [[nodiscard]] int width_for(const std::vector<MenuItem>& items, int room) const;
    void draw_item(Canvas& canvas, Rect row, const MenuItem& item, int index, bool selected,
                   bool any_shortcut) const;
};

// The index `steps` further on among `count`, wrapping round.
std::size_t cycled(std::size_t index, int steps, std::size_t count);

} // namespace ui
