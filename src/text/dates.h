#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace text {

using Date = std::chrono::sys_seconds;

// "2026-12-25T05:03:12Z".
std::string iso_time(Date date);

// "2026-12-25".
std::string iso_day(Date date);

// Reads ISO 8601 in lower case: a day, then optionally a time and an offset.
std::optional<Date> parse_iso_time(std::string_view written);

} // namespace text
