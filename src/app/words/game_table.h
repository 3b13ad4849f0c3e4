#pragma once

#include "app/records.h"

#include <span>

namespace app {

enum class Column : std::uint8_t {
    rank,
    id,
    player,
    split,
    rules,
    score,
    largest,
    accuracy,
    moves,
    time,
    date,
    state
};

std::vector<Column> columns_for(const LeaderboardQuery& query);

// Games as aligned text, for a screen or the shell.
class GameTable {
public:
    // `first_rank` is that of the first game given. Columns are dropped, the least needed first,
    // until the table fits `widest`. So is one with nothing in it.
    GameTable(std::span<const store::Summary> games, const std::vector<Column>& columns,
              int first_rank, int widest);

    [[nodiscard]] std::string heading() const { return line(0); }
    [[nodiscard]] std::string row(std::size_t game) const { return line(game + 1); }

    // In columns from the start of a row. Nothing if the column was dropped.
    struct Place {
        int start, width;
    };
    [[nodiscard]] std::optional<Place> place_of(Column column) const;

private:
    struct ColumnTexts {
        Column column;
        int width;
        std::vector<std::string> texts;
    };

    [[nodiscard]] std::string line(std::size_t index) const;

    std::vector<ColumnTexts> columns_;
};

} // namespace app
