#pragma once

#include <optional>
#include <string>

namespace game {

// The value of the "board" field, as text, if the folded text holds a JSON object or a Python
// dictionary. Throws a text::Error if that has no such field, or several.
std::optional<std::string> board_field(std::string folded);

} // namespace game
