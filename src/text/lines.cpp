#include "text/lines.h"

#include <algorithm>
#include <array>

namespace text {

std::string_view trim(std::string_view text) {
    // The last is the end-of-file mark that some Windows tools still write.
    constexpr std::array<std::string_view, 10> blanks{
        " ", "\t", "\r", "\n", "\f", "\u00a0", "\u3000", "\u200b", "\ufeff", "\x1a"};
    const auto is_visible_ascii = [](char byte) { return byte > ' ' && byte < '\x7f'; };
    std::size_t before = 0;
    while (text.size() != before && !text.empty() &&
           !(is_visible_ascii(text.front()) && is_visible_ascii(text.back()))) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            while (text.starts_with(blank))
                text.remove_prefix(blank.size());
            while (text.ends_with(blank))
                text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string_view unquoted(std::string_view written) {
    constexpr std::array<std::array<std::string_view, 2>, 4> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    written = trim(written);
    for (const auto& [opening, closing] : quotes)
        if (written.size() >= opening.size() + closing.size() && written.starts_with(opening) &&
            written.ends_with(closing))
            return trim(
                written.substr(opening.size(), written.size() - opening.size() - closing.size()));
    return written;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::vector<std::string_view> fields(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        pieces.push_back(text.substr(0, end));
    }
    return pieces;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string join(const std::vector<std::string>& pieces, std::string_view separator) {
    std::string joined;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) joined += separator;
        joined += piece;
    }
    return joined;
}

std::optional<std::string_view> LineReader::next() {
    if (rest_.empty()) return std::nullopt;
    std::size_t end = 0;
    while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r')
        ++end;
    const std::string_view line = rest_.substr(0, end);
    rest_.remove_prefix(end);
    if (rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (rest_.starts_with('\n')) rest_.remove_prefix(1);
    ++number_;
    return line;
}

} // namespace text
