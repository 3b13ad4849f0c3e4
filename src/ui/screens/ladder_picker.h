#pragma once

#include "app/records.h"
#include "ui/stage/stage.h"

namespace ui {

// Turns through the sizes and odds that have been played, starting at the game in hand.
class LadderPicker {
public:
    enum class Daily : std::uint8_t { listed, left_out };

    LadderPicker(const Stage& stage, app::Records& records, Daily daily);

    [[nodiscard]] store::Ladder current() const;
    [[nodiscard]] std::size_t count() const { return ladders_.size(); }
    void turn(int pages);
    void switch_table() { assisted_ = !assisted_; }

    [[nodiscard]] std::vector<KeyHint> hints() const;

private:
    std::vector<store::Ladder> ladders_;
    std::size_t index_ = 0;
    bool assisted_ = false;
};

} // namespace ui
