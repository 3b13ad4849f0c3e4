#include "game/board_rows.h"

#include "text/lines.h"
#include "text/numbers.h"
#include "text/translate.h"
#include "text/width.h"

#include <algorithm>

namespace game {
namespace {

using text::tr;
using Words = std::vector<std::string>;

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view between_words = ",; \t\r\n\"'";

// The words of a row. An empty field between separators is an empty cell.
Words cells_in(std::string_view row, char separator, Reading reading) {
    std::vector<std::string_view> fields = text::fields(row, separator);
    if (reading[separator_ends_row] && text::trim(fields.back()).empty()) fields.pop_back();
    Words cells;
    for (const std::string_view field : fields) {
        const auto words = text::split(field, between_words);
        cells.insert(cells.end(), words.begin(), words.end());
        if (words.empty() && row.find(separator) != nowhere) cells.emplace_back();
    }
    return cells;
}

// A semicolon or a tab parts cells only if no field holds two. Otherwise a semicolon ends a row.
WrittenRows plain_rows(std::string_view written, std::string_view row_ends, Reading reading) {
    const auto parts_cells = [&](char separator) {
        const auto fields = text::split(written, std::string("/\r\n") + separator);
        return written.find(separator) != nowhere && std::ranges::all_of(fields, [](auto field) {
                   return text::split(field, between_words).size() <= 1;
               });
    };
    const char otherwise = parts_cells('\t') ? '\t' : ',';
    const char separator = parts_cells(';') ? ';' : otherwise;
    WrittenRows rows;
    for (const auto row :
         text::split(written, std::string(row_ends) + (separator == ';' ? "" : ";")))
        if (Words cells = cells_in(row, separator, reading);
            !cells.empty() && !row.starts_with("```"))
            rows.push_back(std::move(cells));
    return rows;
}

// What a pair of brackets holds: the pairs within it, and the text that is not in those.
struct Brackets {
    std::string text{};
    std::vector<Brackets> inner{};
    bool starts_line = false;
};

// Reads up to the closing bracket, or at depth 0 to the end.
Brackets take_brackets(std::string_view& rest, int depth) {
    constexpr int deepest = 16;
    Brackets pair;
    while (true) {
        const std::size_t at = rest.find_first_of("[({])}");
        const bool opens = at != nowhere && std::string_view("[({").find(rest[at]) != nowhere;
        if (!opens ? (at == nowhere) != (depth == 0) : depth == deepest)
            throw text::Error(tr("the board's brackets do not match"));
        const std::string_view before = rest.substr(0, at);
        rest.remove_prefix(std::min(before.size() + 1, rest.size()));
        pair.text += before;
        if (!opens) return pair;
        Brackets inner = take_brackets(rest, depth + 1);
        inner.starts_line = before.find_first_of("/\r\n") != nowhere;
        // One value after a name, as in np.int64(2), is just that value.
        const std::size_t name = pair.text.find_last_of(between_words) + 1;
        if (name < pair.text.size() && inner.inner.empty() &&
            text::split(inner.text, between_words).size() == 1)
            pair.text.replace(name, nowhere, inner.text);
        else
            pair.inner.push_back(std::move(inner));
    }
}

// The innermost brackets are rows. Once several rows share a pair, what is around it is ignored.
WrittenRows listed_rows(const Brackets& pair, bool outermost, Reading reading) {
    if (pair.inner.empty()) return plain_rows(pair.text, "/", reading);
    WrittenRows rows;
    std::vector<WrittenRows> boards;
    for (const Brackets& inner : pair.inner) {
        const WrittenRows found = listed_rows(inner, false, reading);
        if (found.size() > 1) boards.push_back(found);
        rows.insert(rows.end(), found.begin(), found.end());
    }
    if (boards.size() > 1)
        throw text::Error(tr("there is more than one board here; give just one"));
    if (boards.size() == 1) return boards[0];
    for (const std::string_view word : text::split(pair.text, between_words))
        if (!outermost && text::parse_number(word))
            throw text::Error(tr("{word} is outside the board's rows", text::quote(word)));
    return rows;
}

WrittenRows bracketed_rows(std::string_view written, Reading reading) {
    const Brackets all = take_brackets(written, 0);
    const auto holds_one_cell = [](const Brackets& pair) {
        return pair.inner.empty() &&
               text::split(pair.text, std::string(between_words) + "/").size() <= 1;
    };
    if (all.inner.empty()) return plain_rows(all.text, "/\r\n", reading);
    if (!std::ranges::all_of(all.inner, holds_one_cell)) return listed_rows(all, true, reading);
    WrittenRows rows;
    for (const Brackets& cell : all.inner)
        (rows.empty() || cell.starts_line ? rows.emplace_back() : rows.back())
            .emplace_back(text::trim(cell.text));
    return rows;
}

bool is_blank(const Words& cells) {
    return std::ranges::all_of(cells, &std::string::empty);
}

// The lines that have bars, in the bands that rules part them into.
std::vector<WrittenRows> bands_of(std::string drawn, Reading reading) {
    for (const char* bar : {"│", "┃", "║"})
        drawn = text::replaced(drawn, bar, "|");
    if (reading[bars_are_doubled]) drawn = text::replaced(drawn, "||", "|");
    std::vector<WrittenRows> bands(1);
    for (const std::string_view line : text::split(drawn, "/\r\n")) {
        Words parts;
        for (const std::string_view part : text::fields(line, '|'))
            parts.emplace_back(text::trim(part));
        const bool only_dashes =
            std::ranges::all_of(parts, [](auto& part) { return part.empty() || part == "-"; });
        const bool is_rule = line.find_first_of("0123456789") == nowhere &&
                             (line.find_first_of("-=_") != nowhere || line.find("──") != nowhere) &&
                             !(only_dashes && reading[dashes_are_cells]);
        if (parts.size() > 1 && !is_rule)
            bands.back().push_back(std::move(parts));
        else
            bands.emplace_back();
    }
    std::erase(bands, WrittenRows{});
    return bands;
}

WrittenRows drawn_rows(std::vector<WrittenRows> bands, Reading reading) {
    if (reading[first_row_is_header] && bands.size() == 2 && bands[0].size() == 1 &&
        is_blank(bands[0][0]) && bands[1].size() > 1)
        bands.erase(bands.begin());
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

    // Bars at both ends of every line are a frame. At one end only, they may be.
    const bool left = std::ranges::all_of(lines, [](auto& line) { return line.front().empty(); });
    const bool right = std::ranges::all_of(lines, [](auto& line) { return line.back().empty(); });
    const bool framed = (left && right) || reading[separator_ends_row];
    WrittenRows rows;
    for (const Words& line : lines)
        rows.push_back(cells_in(text::join({line.begin() + (framed && left ? 1 : 0),
                                            line.end() - (framed && right ? 1 : 0)},
                                           ","),
                                ',', {}));
    return rows;
}

} // namespace

WrittenRows rows_in(std::string_view folded, Reading reading) {
    // One line with a bar is more likely a title than a board.
    if (auto bands = bands_of(std::string(folded), reading);
        bands.size() > 1 || (!bands.empty() && bands[0].size() > 1))
        return drawn_rows(std::move(bands), reading);
    return bracketed_rows(folded, reading);
}

} // namespace game
