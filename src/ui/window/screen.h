#pragma once

#include "ui/draw/canvas.h"

namespace ui {

class Window;

constexpr Extent smallest_window{24, 8};

inline std::optional<Time> earliest(std::initializer_list<std::optional<Time>> times) {
    std::optional<Time> first;
    for (const std::optional<Time>& time : times)
        if (time && (!first || time < first)) first = time;
    return first;
}

// A key shown in the footer, or as a button.
struct KeyHint {
    Action action;
    std::string label;
    std::vector<Action> also{}; // further actions whose keys are shown with it
};

// A screen changes state only in handle, tick, shown and hidden. It never waits and never loops.
class Screen {
public:
    explicit Screen(Window& window) : window_(window) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    // Returning false leaves back, help and quit their usual meaning.
    virtual bool handle(const Input& input) = 0;

    // Only a text field takes one.
    virtual void paste(const std::string& /*text*/) {}

    // `body` is the window without the footer and the status line.
    virtual void draw(Canvas& canvas, Rect body) const = 0;

    // In a narrow window the first ones are dropped.
    [[nodiscard]] virtual std::vector<KeyHint> footer() const = 0;

    // Called before every input, at wake_at, and whenever a job has news.
    virtual void tick() {}
    [[nodiscard]] virtual std::optional<Time> wake_at() const { return std::nullopt; }

    // Called on becoming the top screen, and on ceasing to be.
    virtual void shown() {}
    virtual void hidden() {}

    [[nodiscard]] virtual Scope scope() const { return Scope::lists; }
    [[nodiscard]] virtual Extent minimum_size() const { return smallest_window; }

    // The game's clock runs while such a screen is in view.
    [[nodiscard]] virtual bool shows_current_game() const { return false; }

    // An overlay is drawn on top of the screen below it, which is dimmed. Two boxes at once would
    // look broken, so a box is not drawn under an overlay.
    [[nodiscard]] virtual bool is_overlay() const { return false; }
    [[nodiscard]] virtual bool is_box() const { return false; }

    // Otherwise the terminal keeps the mouse, for selecting text.
    [[nodiscard]] virtual bool takes_mouse() const { return true; }

protected:
    // For a screen that has nothing to show if its work fails.
    template <typename Work>
    auto or_close(Work work) {
        try {
            return work();
        } catch (...) {
            close();
            throw;
        }
    }

    void close() const;

    Window& window_;
};

} // namespace ui
