#include "game/notation.h"

#include "text/lines.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

#include <bit>

namespace game {
namespace {

using text::tr;

std::string folded_value(std::string_view written) {
    return text::fold(text::trim(written));
}

} // namespace

std::optional<core::Exponent> exponent_of(std::string_view digits, core::Exponent smallest,
                                          core::Exponent largest) {
    const std::uint64_t value = text::parse_number(digits).value_or(0);
    if (!std::has_single_bit(value) || value < core::tile_value(smallest) ||
        value > core::tile_value(largest))
        return std::nullopt;
    return static_cast<core::Exponent>(std::countr_zero(value));
}

core::Size parse_size(std::string_view written) {
    std::string folded = folded_value(written);
    constexpr std::string_view times = "×";
    if (const std::size_t at = folded.find(times); at != std::string::npos)
        folded.replace(at, times.size(), 1, 'x');
    const auto side = [](std::string_view digits) {
        const std::uint64_t number = text::parse_number(text::trim(digits)).value_or(0);
        return number > core::max_side ? 0 : static_cast<int>(number);
    };
    const std::string_view both = folded;
    const std::size_t by = both.find_first_of("x*");
    const core::Size size{side(both.substr(0, by)),
                          side(by == std::string_view::npos ? both : both.substr(by + 1))};
    if (!core::is_valid(size))
        throw text::Error(tr("{value} is not a size: use 2 to 10 rows and columns, like 5 or 3x4",
                             text::quote(written)));
    return size;
}

int parse_four_chance(std::string_view written) {
    std::string folded = folded_value(written);
    if (folded.ends_with('%')) folded.pop_back();
    const auto percent = text::parse_number(text::trim(folded));
    if (!percent || *percent > 100)
        throw text::Error(tr("{value} is not a four-chance: use a whole percentage from 0 to 100",
                             text::quote(written)));
    return static_cast<int>(*percent);
}

core::Exponent parse_goal(std::string_view written) {
    if (const auto goal = exponent_of(folded_value(written), smallest_goal, largest_goal))
        return *goal;
    throw text::Error(
        tr("{value} is not a goal: use a power of two from 4 up, like 4096", text::quote(written)));
}

std::uint64_t parse_seed(std::string_view written) {
    if (const auto seed = text::parse_number(folded_value(written))) return *seed;
    throw text::Error(
        tr("{value} is not a seed: use a whole number from 0 to 2^64-1", text::quote(written)));
}

std::string size_text(core::Size size) {
    return std::to_string(size.rows) + "x" + std::to_string(size.columns);
}

std::string tile_text(core::Exponent tile) {
    return std::to_string(core::tile_value(tile));
}

std::string cell_text(core::Size size, core::Cell cell) {
    return text::to_utf8(U'a' + static_cast<char32_t>(cell % size.columns)) +
           std::to_string(cell / size.columns + 1);
}

const char* direction_name(core::Direction direction) {
    using text::translatable;
    constexpr std::array names{translatable("up"), translatable("down"), translatable("left"),
                               translatable("right")};
    return names[core::index_of(direction)];
}

} // namespace game
