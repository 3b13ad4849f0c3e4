#include "game/board_rows.h"

#include "text/lines.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/width.h"

#include <algorithm>
#include <array>
#include <utility>

namespace game {
namespace {

using text::tr;
using Words = std::vector<std::string_view>;

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view word_separators = ",; \t\r\n\"'";
constexpr std::string_view brackets = "[({])}";

bool has_digit(std::string_view written) {
    return written.find_first_of("0123456789") != nowhere;
}

[[noreturn]] void refuse_several_boards() {
    throw text::Error(tr("there is more than one board here; give just one"));
}

Words values_in(std::string_view row, std::size_t row_number) {
    for (std::size_t comma = row.find(','); comma != nowhere; comma = row.find(',', comma + 1))
        if (text::trim(row.substr(comma + 1)).starts_with(','))
            throw text::Error(
                tr("row {} has a missing value: write 0 for an empty cell", row_number));
    return text::split(row, word_separators);
}

WrittenRows plain_rows(std::string_view folded) {
    WrittenRows rows;
    // A semicolon parts the cells of a spreadsheet's lines, and else the rows of a matrix.
    const bool has_rows = folded.find_first_of("/\r\n") != nowhere;
    for (const std::string_view row : text::split(folded, has_rows ? "/\r\n" : ";"))
        if (auto words = values_in(row, rows.size() + 1); !words.empty() && !row.starts_with("```"))
            rows.push_back(std::move(words));
    return rows;
}

// The text between one bracket and the next.
struct Piece {
    std::string_view text;
    int depth;
    bool is_list; // it fills a pair of brackets
};

std::vector<Piece> pieces_of(std::string_view rest, bool one_pair) {
    std::vector<Piece> pieces;
    int depth = 0;
    bool opened = false;
    for (std::size_t end = 0; depth >= 0 && (end = rest.find_first_of(brackets)) != nowhere;) {
        const bool opens = brackets.find(rest[end]) < brackets.size() / 2;
        const std::string_view piece = text::trim(rest.substr(0, end));
        pieces.push_back({piece, depth, opened && !opens && !piece.empty()});
        rest.remove_prefix(end + 1);
        opened = opens;
        depth += opens ? 1 : -1;
        if (one_pair && depth == 0) break;
    }
    if (depth != 0) throw text::Error(tr("the board's brackets do not match"));
    return pieces;
}

// The rows are the deepest lists. Of the other text, only a number among them could be a tile.
WrittenRows listed_rows(const std::vector<Piece>& pieces) {
    int deepest = 0;
    for (const Piece& piece : pieces)
        if (piece.is_list) deepest = std::max(deepest, piece.depth);
    const auto is_row = [&](const Piece& piece) { return piece.is_list && piece.depth == deepest; };
    const auto is_outside = [](const Piece& piece) { return piece.depth == 0; };
    const auto first = std::ranges::find_if(pieces, is_row);
    const auto last = std::find_if(pieces.rbegin(), pieces.rend(), is_row).base();

    WrittenRows rows;
    std::size_t groups = 0;
    bool in_group = false;
    const auto end = std::find_if(last, pieces.end(), is_outside);
    for (auto piece = std::find_if(std::reverse_iterator(first), pieces.rend(), is_outside).base();
         piece < end; ++piece) {
        if (is_row(*piece)) {
            rows.push_back(values_in(piece->text, rows.size() + 1));
            groups += std::exchange(in_group, true) ? 0 : 1;
            continue;
        }
        in_group = in_group && piece->depth >= deepest - 1;
        for (const std::string_view word : text::split(piece->text, word_separators))
            if (text::parse_number(word))
                throw text::Error(tr("{} is outside the board's rows", text::quote(word)));
    }
    // Rows share one pair of brackets, or have one each, as in a list of arrays.
    if (groups > 1 && groups < rows.size()) refuse_several_boards();
    return rows;
}

// The text from the value of an object's "board" field on. Nothing if there is no object.
std::optional<std::string_view> board_field(std::string_view folded) {
    std::optional<std::string_view> value;
    bool is_object = false;
    for (std::size_t colon = folded.find(':'); colon != nowhere;
         colon = folded.find(':', colon + 1)) {
        const std::string_view key = text::trim(folded.substr(0, colon));
        if (!(key.ends_with('"') || key.ends_with('\''))) continue;
        is_object = is_object || key.find('{') != nowhere;
        if (!key.ends_with("\"board\"") && !key.ends_with("'board'")) continue;
        if (value) refuse_several_boards();
        value = text::trim(folded.substr(colon + 1));
    }
    if (is_object && !value) throw text::Error(tr("the object has no \"board\" field"));
    return value;
}

WrittenRows rows_in_field(std::string_view value) {
    if (value.starts_with('"') || value.starts_with('\''))
        return plain_rows(value.substr(1, value.find(value[0], 1) - 1));
    if (value.find_first_of("[(") >= value.find_first_of(",{}"))
        throw text::Error(tr("the \"board\" field is neither a list nor text"));
    return listed_rows(pieces_of(value, true));
}

// What stands before, between and after a line's bars.
Words parted_by_bars(std::string_view line) {
    static const Words bars{"|", "│", "┃", "║"};
    Words parts;
    for (std::size_t at = 0; at < line.size();) {
        const auto starts_here = [&](std::string_view bar) {
            return line.substr(at).starts_with(bar);
        };
        if (const auto bar = std::ranges::find_if(bars, starts_here); bar != bars.end()) {
            parts.push_back(text::trim(line.substr(0, at)));
            line.remove_prefix(std::exchange(at, 0) + bar->size());
        } else {
            ++at;
        }
    }
    parts.push_back(text::trim(line));
    return parts;
}

bool is_blank(const Words& cells) {
    return std::ranges::all_of(cells, &std::string_view::empty);
}

// The lines that have bars, in the bands that rules part them into.
std::vector<WrittenRows> bands_of(std::string_view folded) {
    std::vector<WrittenRows> bands(1);
    for (const std::string_view line : text::split(folded, "\r\n")) {
        Words parts = parted_by_bars(line);
        const bool is_rule = !has_digit(line) &&
                             (line.find_first_of("-=_") != nowhere || line.find("──") != nowhere);
        if (parts.size() > 1 && !is_rule)
            bands.back().push_back(std::move(parts));
        else
            bands.emplace_back();
    }
    std::erase(bands, WrittenRows{});
    return bands;
}

WrittenRows drawn_rows(const std::vector<WrittenRows>& bands) {
    // Tall tiles make bands of one height, each with its numbers on one line.
    const bool is_tall = bands.size() > 1 && std::ranges::all_of(bands, [&](const auto& band) {
                             return band.size() == bands[0].size() &&
                                    std::ranges::count_if(band, is_blank) + 1 >= std::ssize(band);
                         });
    WrittenRows lines;
    for (const WrittenRows& band : bands)
        if (is_tall)
            lines.push_back(*std::find_if_not(band.begin(), band.end() - 1, is_blank));
        else
            lines.insert(lines.end(), band.begin(), band.end());

    // A blank edge lies outside the frame, unless it is the only one and makes the board square.
    bool left_frame =
        std::ranges::all_of(lines, [](const Words& line) { return line.front().empty(); });
    bool right_frame =
        std::ranges::all_of(lines, [](const Words& line) { return line.back().empty(); });
    if (left_frame != right_frame && lines[0].size() == lines.size())
        left_frame = right_frame = false;

    WrittenRows rows;
    for (const Words& line : lines) {
        Words& row = rows.emplace_back();
        for (std::size_t part = left_frame ? 1 : 0; part < line.size() - (right_frame ? 1 : 0);
             ++part)
            std::ranges::copy(values_in(line[part].empty() ? "0" : line[part], rows.size()),
                              std::back_inserter(row));
    }
    return rows;
}

} // namespace

WrittenRows rows_in(std::string_view folded) {
    if (const auto value = board_field(folded)) return rows_in_field(*value);
    // One line with a bar is more likely a title than a board.
    if (const auto bands = bands_of(folded);
        bands.size() > 1 || (!bands.empty() && bands[0].size() > 1))
        return drawn_rows(bands);
    if (folded.find_first_of(brackets) != nowhere) return listed_rows(pieces_of(folded, false));
    return plain_rows(folded);
}

} // namespace game
