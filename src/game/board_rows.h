#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace game {

// The word for each cell. An empty word is an empty cell.
using WrittenRows = std::vector<std::vector<std::string>>;

// The only places where a board's text can be read in two ways.
enum Doubt : std::uint8_t {
    separator_ends_row,  // else an empty cell follows it
    bars_are_doubled,    // else an empty cell lies between them
    dashes_are_cells,    // else a line of them is a rule
    first_row_is_header, // if it is blank and has a rule under it, as in Markdown
    doubt_count
};
using Reading = std::bitset<doubt_count>;

// Finds a board's rows in folded text. Throws a text::Error if it has none by this reading.
WrittenRows rows_in(std::string_view folded, Reading reading);

} // namespace game
