#include "app/words/game_table.h"

#include "app/names.h"
#include "app/words/labels.h"
#include "game/notation.h"
#include "text/numbers.h"
#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>
#include <functional>

namespace app {
namespace {

using text::tr;

constexpr int column_gap = 2;
constexpr std::array least_needed_first{Column::time,   Column::moves,    Column::date,
                                        Column::rules,  Column::accuracy, Column::id,
                                        Column::largest};

std::string heading_of(Column column) {
    using text::translatable_short;
    constexpr std::array headings{
        "#", translatable_short("Id"), translatable_short("Player"),
        // TRANSLATORS: The time at which a game first made a tile, as speed runners say.
        translatable_short("Split"), translatable_short("Rules"), translatable_short("Score"),
        // TRANSLATORS: The largest tile.
        translatable_short("Largest"), translatable_short("Accuracy"), translatable_short("Moves"),
        translatable_short("Time"), translatable_short("Date"), translatable_short("State")};
    return tr(headings[static_cast<std::size_t>(column)]);
}

std::string rules_of(const store::Summary& game) {
    if (!game.kind.daily) return rules_label(game.rules);
    // TRANSLATORS: In a narrow column, it marks the one try at a daily game that counted.
    return game.counts && game.moves > 0 ? tr("Daily, counted") : tr("Daily");
}

std::string cell_of(Column column, const store::Summary& game, int rank) {
    switch (column) {
    case Column::rank: return std::to_string(rank);
    case Column::id: return std::to_string(store::number_of(game.id));
    case Column::player: return text::printable(game.player.shown_name());
    case Column::split: return text::split_time(game.split.value_or(game::Duration{}));
    case Column::rules: return rules_of(game);
    case Column::score: return std::to_string(game.score);
    case Column::largest: return game::tile_text(game.largest);
    case Column::accuracy: return game.accuracy ? accuracy_label(*game.accuracy) : "-";
    case Column::moves: return std::to_string(game.moves);
    case Column::time: return text::clock_time(game.play_time);
    case Column::date: return date_label(game.played_at, game.kind.daily);
    case Column::state: return state_label(game) + (game.kind.assisted ? "*" : "");
    }
    return {};
}

bool is_words(Column column) {
    return column == Column::player || column == Column::rules || column == Column::date ||
           column == Column::state;
}

} // namespace

std::vector<Column> columns_for(const LeaderboardQuery& query) {
    using enum Column;
    std::vector columns = query.fastest_to ? std::vector{rank, player, split, score, largest}
                                           : std::vector{rank, player, score, largest, moves, time};
    if (!query.leaderboard.daily) columns.push_back(date);
    return columns;
}

GameTable::GameTable(std::span<const store::Summary> games, const std::vector<Column>& columns,
                     int first_rank, int widest) {
    int excess = -column_gap - widest;
    for (const Column column : columns) {
        ColumnTexts cells{column, 0, {heading_of(column)}};
        int rank = first_rank;
        for (const store::Summary& game : games)
            cells.texts.push_back(cell_of(column, game, rank++));
        if (std::all_of(cells.texts.begin() + 1, cells.texts.end(),
                        std::mem_fn(&std::string::empty)))
            continue;
        for (const std::string& cell : cells.texts)
            cells.width = std::max(cells.width, text::width(cell));
        excess += cells.width + column_gap;
        columns_.push_back(std::move(cells));
    }
    const auto narrow_names_to = [&](int least) {
        for (ColumnTexts& cells : columns_) {
            const int saved = cells.column == Column::player
                                  ? std::max(0, std::min(excess, cells.width - least))
                                  : 0;
            cells.width -= saved;
            excess -= saved;
        }
    };
    narrow_names_to(static_cast<int>(longest_name));
    for (const Column column : least_needed_first) {
        const auto found = std::ranges::find(columns_, column, &ColumnTexts::column);
        if (excess <= 0 || found == columns_.end()) continue;
        excess -= found->width + column_gap;
        columns_.erase(found);
    }
    narrow_names_to(2);
}

std::optional<GameTable::Place> GameTable::place_of(Column column) const {
    int start = 0;
    for (const ColumnTexts& cells : columns_) {
        if (cells.column == column) return Place{start, cells.width};
        start += cells.width + column_gap;
    }
    return std::nullopt;
}

std::string GameTable::line(std::size_t index) const {
    std::string joined;
    for (const ColumnTexts& cells : columns_) {
        if (&cells != columns_.data()) joined.append(column_gap, ' ');
        const std::string cell = text::shorten(cells.texts[index], cells.width);
        joined += is_words(cells.column) ? text::pad_right(cell, cells.width)
                                         : text::pad_left(cell, cells.width);
    }
    return joined;
}

} // namespace app
