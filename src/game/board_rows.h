#pragma once

#include <string_view>
#include <vector>

namespace game {

using WrittenRows = std::vector<std::vector<std::string_view>>;

// Finds a board's rows in folded text, and the word for each cell. Throws a text::Error if it is
// unclear what they are.
WrittenRows rows_in(std::string_view folded);

} // namespace game
