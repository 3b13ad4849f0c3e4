#pragma once

#include "app/records.h"
#include "ui/window/window.h"

namespace ui {

// Turns through the sizes and odds that have been played, starting at the current game, and
// then through the days of the daily game.
class LeaderboardPicker {
public:
    enum class Daily : std::uint8_t { listed, left_out };

    LeaderboardPicker(const Window& window, app::Records& records, Daily daily);

    [[nodiscard]] store::Leaderboard current() const;
    [[nodiscard]] std::size_t count() const { return leaderboards_.size(); }
    void turn(int pages);
    void switch_table() { assisted_ = !assisted_; }

    [[nodiscard]] std::vector<KeyHint> hints() const;

private:
    std::vector<store::Leaderboard> leaderboards_;
    std::size_t index_ = 0;
    bool assisted_ = false;
};

} // namespace ui
