#include "text/dates.h"

#include "text/numbers.h"

#include <fmt/format.h>

#include <algorithm>

namespace text {
namespace {

bool skip_one_of(std::string_view& rest, std::string_view characters) {
    if (rest.empty() || characters.find(rest.front()) == std::string_view::npos) return false;
    rest.remove_prefix(1);
    return true;
}

// A field of fixed width, which `separator` may precede.
std::optional<int> take_field(std::string_view& rest, std::string_view separator,
                              std::size_t digits) {
    std::string_view after = rest;
    skip_one_of(after, separator);
    const auto number =
        after.size() >= digits ? parse_number(after.substr(0, digits)) : std::nullopt;
    if (!number) return std::nullopt;
    rest = after.substr(digits);
    return static_cast<int>(*number);
}

std::optional<std::chrono::seconds> take_clock(std::string_view& rest) {
    const std::optional<int> hour = take_field(rest, "", 2);
    const int minute = take_field(rest, ":", 2).value_or(0);
    const int second = take_field(rest, ":", 2).value_or(0);
    if (!hour || *hour > 24 || minute > 59 || second > 60) return std::nullopt;
    if (skip_one_of(rest, ".,"))
        while (skip_one_of(rest, "0123456789")) {
        }
    return std::chrono::seconds(*hour * 3600 + minute * 60 + second);
}

} // namespace

std::string iso_day(Date date) {
    const std::chrono::year_month_day day{std::chrono::floor<std::chrono::days>(date)};
    return fmt::format("{:04}-{:02}-{:02}", int{day.year()}, unsigned{day.month()},
                       unsigned{day.day()});
}

std::string iso_time(Date date) {
    const std::int64_t seconds = (date - std::chrono::floor<std::chrono::days>(date)).count();
    return fmt::format("{}T{:02}:{:02}:{:02}Z", iso_day(date), seconds / 3600, seconds / 60 % 60,
                       seconds % 60);
}

std::optional<Date> parse_iso_time(std::string_view written) {
    std::string packed(written);
    std::erase_if(packed, [](char character) { return character == ' ' || character == '\t'; });
    std::string_view rest = packed;
    const std::optional<int> year = take_field(rest, "", 4);
    const std::optional<int> month = take_field(rest, "-/", 2);
    const std::optional<int> day = take_field(rest, "-/", 2);
    if (!year || !month || !day) return std::nullopt;
    const std::chrono::year_month_day calendar_day = std::chrono::year(*year) / *month / *day;
    if (!calendar_day.ok()) return std::nullopt;

    Date date = std::chrono::sys_days(calendar_day);
    if (rest.empty()) return date;
    skip_one_of(rest, "t");
    const auto time = take_clock(rest);
    if (!time) return std::nullopt;
    date += *time;
    const int sign = rest.starts_with('-') ? -1 : 1;
    if (skip_one_of(rest, "+-")) {
        const auto offset = take_clock(rest);
        if (!offset) return std::nullopt;
        date -= sign * *offset;
    }
    skip_one_of(rest, "z");
    return rest.empty() ? std::optional(date) : std::nullopt;
}

} // namespace text
