#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text measured in terminal columns.
namespace text {

int width(char32_t character);
int width(std::string_view text);

// The text, or as much as fits followed by an ellipsis.
std::string shorten(std::string_view text, int columns);

std::string pad_right(std::string_view text, int columns);
std::string pad_left(std::string_view text, int columns);

// Breaks at spaces, at line ends and between Chinese or Japanese characters.
std::vector<std::string> wrap(std::string_view text, int columns);

// Someone else's text, made short and safe enough to stand in a message.
std::string quote(std::string_view text);

} // namespace text
