#include "app/words/labels.h"

#include "game/notation.h"
#include "os/system.h"
#include "text/numbers.h"
#include "text/unicode.h"

#include <cmath>

namespace app {

using text::tr;

std::string odds_label(const game::Rules& rules) {
    const int four_chance = rules.four_chance;
    if (four_chance == core::classic_four_chance) return tr("Classic");
    return four_chance == core::even_four_chance ? tr("Even odds")
                                                 : tr("Fours {percent}%", four_chance);
}

std::string rules_label(const game::Rules& rules) {
    return game::size_text(rules.size) + " " + odds_label(rules);
}

std::string leaderboard_label(const store::Leaderboard& leaderboard) {
    const std::string table = leaderboard.daily
                                  ? tr("Daily {date}", text::iso_day(*leaderboard.daily))
                                  : rules_label({leaderboard.size, leaderboard.four_chance});
    return leaderboard.assisted ? tr("{name}, assisted", table) : table;
}

std::string date_label(text::Date date, std::optional<std::chrono::sys_days> daily) {
    return daily ? text::iso_day(*daily) : text::iso_day(os::local_time(date));
}

std::string next_daily_label(std::chrono::sys_days day) {
    constexpr int minutes_in_day = 24 * 60;
    const auto minutes =
        os::local_time(day + std::chrono::days(1)).time_since_epoch().count() / 60 % minutes_in_day;
    return text::iso_time(text::Date(std::chrono::minutes(minutes))).substr(11, 5);
}

std::string accuracy_label(double accuracy) {
    return std::to_string(std::lround(accuracy)) + "%";
}

std::string state_label(const store::Summary& game) {
    if (!game.over) return game.won() ? tr("won, unfinished") : tr("unfinished");
    return game.won() ? tr("won") : tr("lost");
}

std::string ranked_part_text(const std::optional<store::Summary>& part) {
    return part ? tr("Ranked up to move {number}, with a score of {score}; then it took help.",
                     part->moves, part->score)
                : "";
}

char32_t arrow_of(core::Direction direction) {
    return U"↑↓←→"[core::index_of(direction)];
}

std::string direction_label(core::Direction direction) {
    constexpr std::array labels{IN_CONTEXT("a move", "Up"), IN_CONTEXT("a move", "Down"),
                                IN_CONTEXT("a move", "Left"), IN_CONTEXT("a move", "Right")};
    return tr(labels[core::index_of(direction)]);
}

std::string move_label(core::Direction direction) {
    return text::to_utf8(arrow_of(direction)) + " " + direction_label(direction);
}

std::string query_label(const LeaderboardQuery& query) {
    const std::string leaderboard = leaderboard_label(query.leaderboard);
    return query.fastest_to
               ? tr("{table}, fastest to {tile}", leaderboard, game::tile_text(*query.fastest_to))
               : leaderboard;
}

std::string sentences(std::initializer_list<std::string> parts) {
    std::string joined;
    for (const std::string& part : parts)
        if (!part.empty())
            joined = joined.empty()
                         ? part
                         : tr(IN_CONTEXT("two sentences", "{first} {second}"), joined, part);
    return joined;
}

std::string as_sentence(std::string message) {
    if (!message.empty() && message[0] >= 'a' && message[0] <= 'z') message[0] += 'A' - 'a';
    return message;
}

} // namespace app
