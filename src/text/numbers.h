#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace text {

// Digits only: no sign, no space, no overflow.
std::optional<std::uint64_t> parse_number(std::string_view digits);

// Reads yes, on, true and 1, and their opposites, in lower case.
std::optional<bool> parse_switch(std::string_view word);

// These are for people, and have the marks of the current language. 1234567 is "1,234,567".
std::string grouped(std::uint64_t number);
std::string decimal(double number, int places);

// "4:05" or "1:04:05".
std::string clock_time(std::chrono::milliseconds duration);

// "4:05.062".
std::string split_time(std::chrono::milliseconds duration);

// A tile's value, shortened from "131072" to "128K" if need be. Four columns always suffice.
std::string tile_label(int exponent, int columns);

} // namespace text
