#include "text/numbers.h"

#include <charconv>
#include <cmath>

namespace text {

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
        digits.insert(end - 3, 1, ',');
    return digits;
}

std::string zero_padded(std::int64_t number, std::size_t digits) {
    std::string padded = std::to_string(number);
    if (padded.size() < digits) padded.insert(0, digits - padded.size(), '0');
    return padded;
}

std::string decimal(double number, int places) {
    const auto digits = static_cast<std::size_t>(places);
    std::string shown =
        zero_padded(std::llround(std::abs(number) * std::pow(10, places)), digits + 1);
    if (places > 0) shown.insert(shown.size() - digits, 1, '.');
    if (number < 0) shown.insert(0, 1, '-');
    return shown;
}

std::string clock_time(std::chrono::milliseconds duration) {
    const std::int64_t seconds = duration.count() / 1000;
    const std::string tail = ":" + zero_padded(seconds % 60, 2);
    if (seconds < 3600) return std::to_string(seconds / 60) + tail;
    return std::to_string(seconds / 3600) + ":" + zero_padded(seconds / 60 % 60, 2) + tail;
}

std::string split_time(std::chrono::milliseconds duration) {
    return clock_time(duration) + "." + zero_padded(duration.count() % 1000, 3);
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
