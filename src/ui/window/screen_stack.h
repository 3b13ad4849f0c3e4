#pragma once

#include "ui/window/screen.h"

#include <memory>

namespace ui {

// The open screens. One that is closed lives until settle(), so a screen may close itself.
class ScreenStack {
public:
    [[nodiscard]] const std::vector<std::unique_ptr<Screen>>& all() const { return open_; }
    [[nodiscard]] bool empty() const { return open_.empty(); }
    [[nodiscard]] Screen& top() const { return *open_.back(); }

    // The topmost screen that is no overlay.
    [[nodiscard]] const Screen& page() const;

    void open(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
    void close(const Screen& screen);
    void close_all();

    // Tells screens that they have been hidden or shown, and frees the closed ones.
    void settle();

    // Hides the top screen until the next settle().
    void pause();

private:
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    Screen* showing_ = nullptr;
};

} // namespace ui
