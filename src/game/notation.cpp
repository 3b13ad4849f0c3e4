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

// Far more than any board needs, however generously spaced.
constexpr std::size_t longest_board_text = 16'384;

std::optional<core::Exponent> exponent_of(std::string_view digits, core::Exponent smallest,
                                          core::Exponent largest) {
    const std::uint64_t value = text::parse_number(digits).value_or(0);
    if (!std::has_single_bit(value) || value < core::tile_value(smallest) ||
        value > core::tile_value(largest))
        return std::nullopt;
    return static_cast<core::Exponent>(std::countr_zero(value));
}

core::Exponent parse_tile(std::string_view word) {
    if (word == "." || text::parse_number(word) == 0U) return 0;
    if (const auto tile = exponent_of(word, 1, largest_typed_tile)) return *tile;
    throw text::Error(
        tr("{} is not a tile: use 0 or a power of two from 2 to 2^30", text::quote(word)));
}

core::Board parse_exponents(std::string_view word) {
    int side = core::min_side;
    while (side < core::max_side && std::ptrdiff_t{side} * side < std::ssize(word))
        ++side;
    core::Board board{{side, side}};
    if (core::cell_count(board.size) != std::ssize(word))
        throw text::Error(tr("{} is not a board: write rows like 2,0/0,4", text::quote(word)));
    constexpr std::string_view symbols = "0123456789abcdefghijklmnopqrstu";
    for (std::size_t cell = 0; cell < word.size(); ++cell) {
        const std::size_t exponent = word[cell] == '.' ? 0 : symbols.find(word[cell]);
        if (exponent == std::string_view::npos)
            throw text::Error(
                tr("{} is not a board: exponents go from 0 to 9, then a to u", text::quote(word)));
        board.cells[cell] = static_cast<core::Exponent>(exponent);
    }
    return board;
}

std::vector<std::vector<std::string_view>> split_rows(std::string_view folded) {
    std::vector<std::vector<std::string_view>> rows;
    for (const std::string_view row : text::split(folded, "/\r\n")) {
        if (row.find(",,") != std::string_view::npos)
            throw text::Error(
                tr("row {} has a missing value: write 0 for an empty cell", rows.size() + 1));
        auto words = text::split(row, ", \t");
        if (!words.empty()) rows.push_back(std::move(words));
    }
    return rows;
}

std::string folded_value(std::string_view written) {
    return text::fold(text::trim(written));
}

} // namespace

core::Board parse_board(std::string_view written) {
    if (written.size() > longest_board_text) throw text::Error(tr("the board's text is too long"));
    const std::string folded = folded_value(written);
    const auto rows = split_rows(folded);
    if (rows.size() == 1 && rows[0].size() == 1) return parse_exponents(rows[0][0]);

    core::Board board{
        {static_cast<int>(rows.size()), rows.empty() ? 0 : static_cast<int>(rows[0].size())}};
    for (std::size_t row = 1; row < rows.size(); ++row)
        if (rows[row].size() != rows[0].size())
            throw text::Error(
                tr("the board's rows differ in length: row 1 has {} and row {} has {}",
                   rows[0].size(), row + 1, rows[row].size()));
    if (!core::is_valid(board.size))
        throw text::Error(
            tr("a board has 2 to 10 rows and columns, not {}", size_text(board.size)));
    std::size_t cell = 0;
    for (const auto& row : rows)
        for (const std::string_view word : row)
            board.cells[cell++] = parse_tile(word);
    return board;
}

core::Board parse_start(std::string_view written) {
    const core::Board board = parse_board(written);
    if (core::largest_tile(board) == 0) throw text::Error(tr("the board has no tile to move"));
    return board;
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
        throw text::Error(tr("{} is not a size: use 2 to 10 rows and columns, like 5 or 3x4",
                             text::quote(written)));
    return size;
}

int parse_four_chance(std::string_view written) {
    std::string folded = folded_value(written);
    if (folded.ends_with('%')) folded.pop_back();
    const auto percent = text::parse_number(text::trim(folded));
    if (!percent || *percent > 100)
        throw text::Error(tr("{} is not a four-chance: use a whole percentage from 0 to 100",
                             text::quote(written)));
    return static_cast<int>(*percent);
}

core::Exponent parse_goal(std::string_view written) {
    if (const auto goal = exponent_of(folded_value(written), smallest_goal, largest_goal))
        return *goal;
    throw text::Error(
        tr("{} is not a goal: use a power of two from 4 up, like 4096", text::quote(written)));
}

std::uint64_t parse_seed(std::string_view written) {
    if (const auto seed = text::parse_number(folded_value(written))) return *seed;
    throw text::Error(
        tr("{} is not a seed: use a whole number from 0 to 2^64-1", text::quote(written)));
}

std::string board_text(const core::Board& board) {
    std::string written;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell) {
        if (cell > 0) written += cell % board.size.columns == 0 ? '/' : ',';
        written += tile_text(board.cells[cell]);
    }
    return written;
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
