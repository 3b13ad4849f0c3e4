#include "ui/window/screen_stack.h"

#include <algorithm>
#include <utility>

namespace ui {

const Screen& ScreenStack::page() const {
    std::size_t index = open_.size() - 1;
    while (index > 0 && open_[index]->is_overlay())
        --index;
    return *open_[index];
}

void ScreenStack::close(const Screen& screen) {
    const auto found = std::ranges::find(open_, &screen, &std::unique_ptr<Screen>::get);
    if (found == open_.end()) return;
    if (showing_ == &screen) pause();
    closed_.push_back(std::move(*found));
    open_.erase(found);
}

void ScreenStack::close_all() {
    while (!empty())
        close(top());
}

void ScreenStack::pause() {
    if (showing_ != nullptr) std::exchange(showing_, nullptr)->hidden();
}

void ScreenStack::settle() {
    closed_.clear();
    if (empty() || showing_ == &top()) return;
    pause();
    showing_ = &top();
    showing_->shown();
    // Showing may have closed it.
    if (showing_ != nullptr) showing_->tick();
}

} // namespace ui
