#include "text/width.h"

#include "text/unicode.h"

#include <algorithm>
#include <utf8proc.h>

namespace text {
namespace {

// The length in bytes of the longest start of the text that fits.
std::size_t fitting_bytes(std::string_view text, int columns) {
    std::string_view rest = text;
    while (!rest.empty()) {
        const std::size_t taken = text.size() - rest.size();
        columns -= width(take_character(rest));
        if (columns < 0) return taken;
    }
    return text.size();
}

// The two are the characters on either side of the place, without any spaces between them.
bool can_break_between(char32_t before, char32_t after, bool spaced) {
    // Chinese and Japanese break nearly anywhere, but for these signs and the small kana.
    constexpr std::u32string_view never_first = U"，。、；：？！）》〉」』】”’…‥・ー〜々ぁぃぅぇぉ"
                                                U"っゃゅょゎァィゥェォッャュョヮヵヶ％%,.:;!?)";
    constexpr std::u32string_view never_last = U"（《〈「『【“‘(";
    // A number keeps the character that counts it.
    const bool counts = before >= U'0' && before <= U'9' && width(after) == 2;
    if (width(after) == 0 || counts) return false;
    if (spaced) return true;
    return never_first.find(after) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos &&
           (width(before) == 2 || width(after) == 2);
}

std::size_t first_line_bytes(std::string_view text, int columns) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    const std::size_t limit = fitting_bytes(paragraph, columns);
    if (limit == paragraph.size()) return limit;
    std::size_t last_break = 0;
    std::string_view rest = paragraph;
    char32_t before = take_character(rest);
    const std::size_t at_least = paragraph.size() - rest.size();
    for (std::size_t at = at_least; at <= limit; at = paragraph.size() - rest.size()) {
        const std::size_t spaces = rest.find_first_not_of(' ');
        if (spaces == std::string_view::npos) return at;
        rest.remove_prefix(spaces);
        const char32_t after = take_character(rest);
        if (can_break_between(before, after, spaces > 0)) last_break = at;
        before = after;
    }
    return last_break > 0 ? last_break : std::max(limit, at_least);
}

std::size_t columns_to_fill(std::string_view text, int columns) {
    return static_cast<std::size_t>(std::max(0, columns - width(text)));
}

} // namespace

int width(char32_t character) {
    constexpr char32_t first_combining = 0x300;
    if (character < first_combining || is_control(character)) return 1;
    const auto code = static_cast<utf8proc_int32_t>(character);
    // Terminals give a spacing mark, such as a Devanagari vowel sign, a column of its own.
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(code);
}

int width(std::string_view text) {
    int columns = 0;
    while (!text.empty())
        columns += width(take_character(text));
    return columns;
}

std::string shorten(std::string_view text, int columns) {
    if (fitting_bytes(text, columns) == text.size()) return std::string(text);
    if (columns < 1) return {};
    return std::string(text.substr(0, fitting_bytes(text, columns - 1))) + "…";
}

std::string pad_right(std::string_view text, int columns) {
    return std::string(text).append(columns_to_fill(text, columns), ' ');
}

std::string pad_left(std::string_view text, int columns) {
    return std::string(columns_to_fill(text, columns), ' ').append(text);
}

std::vector<std::string> wrap(std::string_view text, int columns) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, first_line_bytes(text, columns));
        text.remove_prefix(line.size());
        while (line.ends_with(' '))
            line.remove_suffix(1);
        while (text.starts_with(' '))
            text.remove_prefix(1);
        if (text.starts_with('\n')) text.remove_prefix(1);
        lines.emplace_back(line);
    }
    return lines;
}

std::string quote(std::string_view text) {
    constexpr int longest = 40;
    const std::string shown = printable(text.substr(0, std::size_t{8} * longest));
    const std::size_t kept = fitting_bytes(shown, longest);
    return "'" + shown.substr(0, kept) + (kept < shown.size() ? "...'" : "'");
}

} // namespace text
