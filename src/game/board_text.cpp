#include "game/board_text.h"

#include "game/notation.h"
#include "text/lines.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

#include <algorithm>
#include <utility>

namespace game {
namespace {

using text::tr;
using Rows = std::vector<std::vector<std::string_view>>;

core::Exponent parse_tile(std::string_view word) {
    // As arrays of floating-point numbers are printed.
    if (word.size() > 1 && word.ends_with('.')) word.remove_suffix(1);
    if (word.ends_with(".0")) word.remove_suffix(2);
    if (word == "." || word == "null" || word == "none" || text::parse_number(word) == 0U) return 0;
    if (const auto tile = exponent_of(word, 1, largest_typed_tile)) return *tile;
    throw text::Error(
        tr("{} is not a tile: use 0 or a power of two from 2 to 2^30", text::quote(word)));
}

std::optional<core::Size> shape_for(std::size_t cells, std::optional<core::Size> shape) {
    int side = core::min_side;
    while (side < core::max_side && std::cmp_less(side * side, cells))
        ++side;
    const core::Size size = shape.value_or(core::Size{side, side});
    return std::cmp_equal(core::cell_count(size), cells) ? std::optional(size) : std::nullopt;
}

core::Board parse_exponents(std::string_view word, std::optional<core::Size> shape) {
    // With the x it has a square's cells only if it is no prefix.
    const std::string_view cells = word.substr(word.starts_with("0x") ? 2 : 0);
    std::optional<core::Size> size = shape_for(cells.size(), shape);
    if (!size) size = shape_for(cells.size(), std::nullopt);
    if (!size && cells.size() < word.size())
        throw text::Error(tr("{} has {} digits, which make no square board: keep its leading zeros",
                             text::quote(word), cells.size()));
    if (!size)
        throw text::Error(tr("{} is not a board: write rows like 2,0/0,4", text::quote(word)));
    core::Board board{*size};
    constexpr std::string_view symbols = "0123456789abcdefghijklmnopqrstu";
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const std::size_t exponent = cells[cell] == '.' ? 0 : symbols.find(cells[cell]);
        if (exponent == std::string_view::npos)
            throw text::Error(
                tr("{} is not a board: exponents go from 0 to 9, then a to u", text::quote(word)));
        board.cells[cell] = static_cast<core::Exponent>(exponent);
    }
    return board;
}

std::vector<std::string_view> values_in(std::string_view row, std::size_t row_number) {
    for (std::size_t comma = row.find(','); comma != std::string_view::npos;
         comma = row.find(',', comma + 1))
        if (text::trim(row.substr(comma + 1)).starts_with(','))
            throw text::Error(
                tr("row {} has a missing value: write 0 for an empty cell", row_number));
    return text::split(row, ",; \t\r\n\"");
}

Rows plain_rows(std::string_view folded) {
    Rows rows;
    // A semicolon parts the cells of a spreadsheet's lines, and else the rows of a matrix.
    const bool has_rows = folded.find_first_of("/\r\n") != std::string_view::npos;
    for (const std::string_view row : text::split(folded, has_rows ? "/\r\n" : ";"))
        if (auto words = values_in(row, rows.size() + 1); !words.empty() && !row.starts_with("```"))
            rows.push_back(std::move(words));
    return rows;
}

// The innermost lists are the rows. `rest` is left after the last one's outermost bracket.
Rows listed_rows(std::string_view& rest) {
    Rows rows;
    int depth = 0;
    do {
        const std::size_t bracket = rest.find_first_of("[]");
        if (bracket == std::string_view::npos)
            throw text::Error(tr("the board's brackets do not match"));
        const auto words = values_in(rest.substr(0, bracket), rows.size() + 1);
        if (!words.empty() && (rest[bracket] == '[' || (depth == 1 && !rows.empty())))
            throw text::Error(tr("{} is outside the board's rows", text::quote(words[0])));
        if (!words.empty()) rows.push_back(words);
        depth += rest[bracket] == '[' ? 1 : -1;
        rest.remove_prefix(bracket + 1);
    } while (depth > 0);
    return rows;
}

// The value of "board", which is a list or a board as text.
Rows rows_in_object(std::string_view object) {
    const auto key_at = [&](std::size_t from) {
        return std::min(object.find("\"board\"", from), object.find("'board'", from));
    };
    const std::size_t key = key_at(0);
    constexpr std::size_t key_length = 7;
    std::string_view value =
        key == std::string_view::npos ? "" : text::trim(object.substr(key + key_length));
    if (!value.starts_with(':')) throw text::Error(tr("the object has no \"board\" field"));
    if (key_at(key + key_length) != std::string_view::npos)
        throw text::Error(tr("there is more than one board here; give just one"));
    value = text::trim(value.substr(1));
    if (value.starts_with('[')) return listed_rows(value);
    if (!value.starts_with('"') && !value.starts_with('\''))
        throw text::Error(tr("the \"board\" field is neither a list nor text"));
    return plain_rows(value.substr(1, value.find(value[0], 1) - 1));
}

Rows rows_in(std::string_view folded) {
    if (folded.starts_with('{')) return rows_in_object(folded);
    if (folded.starts_with("array(") && folded.ends_with(')'))
        folded = folded.substr(6, folded.size() - 7);
    if (!folded.starts_with('[')) return plain_rows(folded);
    // A program that prints a row at a time leaves out the outer brackets.
    const bool whole = text::trim(folded.substr(1)).starts_with('[');
    Rows rows = listed_rows(folded);
    while (folded.find_first_not_of(", \t\r\n") != std::string_view::npos) {
        if (whole && folded.find('[') != std::string_view::npos)
            throw text::Error(tr("there is more than one board here; give just one"));
        std::ranges::copy(listed_rows(folded), std::back_inserter(rows));
    }
    return rows;
}

core::Size size_of(const Rows& rows, std::optional<core::Size> shape) {
    if (rows.size() == 1) {
        if (const auto size = shape_for(rows[0].size(), shape)) return *size;
        throw text::Error(
            shape ? tr("{} values do not fill a {} board", rows[0].size(), size_text(*shape))
                  : tr("{} values in one row make no square board: part the rows "
                       "with /, or give the size",
                       rows[0].size()));
    }
    for (std::size_t row = 1; row < rows.size(); ++row)
        if (rows[row].size() != rows[0].size())
            throw text::Error(
                tr("the board's rows differ in length: row 1 has {} and row {} has {}",
                   rows[0].size(), row + 1, rows[row].size()));
    const core::Size size{static_cast<int>(rows.size()),
                          rows.empty() ? 0 : static_cast<int>(rows[0].size())};
    if (!core::is_valid(size))
        throw text::Error(tr("a board has 2 to 10 rows and columns, not {}", size_text(size)));
    return size;
}

} // namespace

core::Board parse_board(std::string_view written, std::optional<core::Size> shape) {
    if (written.size() > longest_board_text) throw text::Error(tr("the board's text is too long"));
    const std::string folded = text::fold(text::trim(written));
    const Rows rows = rows_in(folded);
    if (rows.size() == 1 && rows[0].size() == 1) return parse_exponents(rows[0][0], shape);
    core::Board board{size_of(rows, shape)};
    std::size_t cell = 0;
    for (const auto& row : rows)
        for (const std::string_view word : row)
            board.cells[cell++] = parse_tile(word);
    return board;
}

core::Board parse_start(std::string_view written, std::optional<core::Size> shape) {
    const core::Board board = parse_board(written, shape);
    if (core::largest_tile(board) == 0) throw text::Error(tr("the board has no tile to move"));
    return board;
}

std::string board_text(const core::Board& board) {
    std::string written;
    for (int cell = 0; cell < core::cell_count(board.size); ++cell) {
        if (cell > 0) written += cell % board.size.columns == 0 ? '/' : ',';
        written += tile_text(board.cells[cell]);
    }
    return written;
}

} // namespace game
