#include "app/words/labels.h"

#include "game/notation.h"
#include "os/system.h"
#include "text/lines.h"
#include "text/unicode.h"

namespace app {

using text::tr;

std::string odds_label(int four_chance) {
    if (four_chance == core::classic_four_chance) return tr("Classic");
    return four_chance == core::even_four_chance ? tr("Even odds") : tr("Fours {}%", four_chance);
}

std::string rules_label(core::Size size, int four_chance) {
    return game::size_text(size) + " " + odds_label(four_chance);
}

std::string ladder_label(const store::Ladder& ladder) {
    const std::string table = ladder.daily ? tr("Daily {}", text::iso_day(*ladder.daily))
                                           : rules_label(ladder.size, ladder.four_chance);
    return ladder.assisted ? tr("{}, assisted", table) : table;
}

std::string date_label(text::Date date) {
    return text::iso_day(os::local_time(date));
}

std::string state_label(const store::Summary& game) {
    if (!game.over) return tr("unfinished");
    return game.won() ? tr("won") : tr("lost");
}

std::string grade_counts(const engine::Review& review) {
    using enum engine::Grade;
    std::vector<std::string> counts;
    for (const engine::Grade grade : {best, good, inaccuracy, mistake, blunder})
        counts.push_back(tr(engine::grade_name(grade)) + " " + std::to_string(review.count(grade)));
    return text::join(counts, "   ");
}

char32_t arrow_of(core::Direction direction) {
    return U"↑↓←→"[core::index_of(direction)];
}

std::string move_label(core::Direction direction) {
    using text::translatable;
    constexpr std::array labels{translatable("Up"), translatable("Down"), translatable("Left"),
                                translatable("Right")};
    return text::to_utf8(arrow_of(direction)) + " " + tr(labels[core::index_of(direction)]);
}

} // namespace app
