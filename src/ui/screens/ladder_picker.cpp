#include "ui/screens/ladder_picker.h"

#include "ui/widgets/menu_screen.h"

#include <algorithm>

namespace ui {

LadderPicker::LadderPicker(const Stage& stage, app::Records& records, Daily daily)
    : ladders_(records.played_ladders()) {
    const game::Rules rules = records.rules_in_hand().value_or(stage.settings().rules);
    const auto found = std::ranges::find_if(ladders_, [&](const store::Ladder& ladder) {
        return ladder.size == rules.size && ladder.four_chance == rules.four_chance;
    });
    index_ = static_cast<std::size_t>(found - ladders_.begin());
    if (found == ladders_.end())
        ladders_.push_back({rules.size, rules.four_chance, false, std::nullopt});
    if (daily == Daily::listed) ladders_.push_back(records.daily_ladder());
}

store::Ladder LadderPicker::current() const {
    store::Ladder ladder = ladders_[index_];
    ladder.assisted = assisted_;
    return ladder;
}

void LadderPicker::turn(int pages) {
    index_ = cycled(index_, pages, ladders_.size());
}

std::vector<KeyHint> LadderPicker::hints() const {
    return {{Action::left, text::tr("Table"), {Action::right}},
            {Action::switch_table, assisted_ ? text::tr("Ranked") : text::tr("Assisted")}};
}

} // namespace ui
