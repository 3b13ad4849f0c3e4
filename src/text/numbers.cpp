#include "text/numbers.h"

#include "text/lines.h"
#include "text/translate.h"

#include <fmt/format.h>

#include <charconv>

namespace text {
namespace {

std::string with_decimal_mark(const std::string& number) {
    // TRANSLATORS: Your language's mark in 2.4.
    return replaced(number, ".", tr(IN_CONTEXT("decimal mark", ".")));
}

} // namespace

std::optional<std::uint64_t> parse_number(std::string_view digits) {
    std::uint64_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

std::optional<bool> parse_switch(std::string_view word) {
    if (word == "yes" || word == "on" || word == "true" || word == "1") return true;
    if (word == "no" || word == "off" || word == "false" || word == "0") return false;
    return std::nullopt;
}

std::string grouped(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        // TRANSLATORS: Your language's mark in 1,024.
        digits.insert(end - 3, tr(IN_CONTEXT("between thousands", ",")));
    return digits;
}

std::string decimal(double number, int places) {
    return with_decimal_mark(fmt::format("{:.{}f}", number, places));
}

std::string clock_time(std::chrono::milliseconds duration) {
    const std::int64_t seconds = duration.count() / 1000;
    return seconds < 3600
               ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
               : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string split_time(std::chrono::milliseconds duration) {
    return with_decimal_mark(
        fmt::format("{}.{:03}", clock_time(duration), duration.count() % 1000));
}

std::string tile_label(int exponent, int columns) {
    constexpr std::string_view prefixes = " KMGTPE";
    std::string label = std::to_string(std::uint64_t{1} << exponent);
    if (std::ssize(label) > columns && exponent >= 10)
        label =
            std::to_string(1 << exponent % 10) + prefixes[static_cast<std::size_t>(exponent / 10)];
    return label;
}

} // namespace text
