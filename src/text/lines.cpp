#include "text/lines.h"

#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <bit>

namespace text {
namespace {

std::string from_utf16(std::string_view bytes, std::endian order) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return order == std::endian::little ? first + 256U * second : second + 256U * first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if ((character & 0xfc00) == 0xd800 && at + 3 < bytes.size() &&
            (unit(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            character = 0x10000 + ((character & 0x3ff) << 10) + (unit(at) & 0x3ff);
        } else if ((character & 0xf800) == 0xd800) {
            character = replacement_character;
        }
        append(text, character);
    }
    if (bytes.size() % 2 != 0 && bytes.back() != '\n') append(text, replacement_character);
    return text;
}

} // namespace

std::string from_latin1(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes)
        append(text, static_cast<unsigned char>(byte));
    return text;
}

std::string decode(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes.substr(2), std::endian::little);
    if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes.substr(2), std::endian::big);
    // Without a mark, UTF-16 still shows in the zero half of an ASCII character.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return from_utf16(bytes, bytes[1] == 0 ? std::endian::little : std::endian::big);
    while (bytes.starts_with("\xef\xbb\xbf"))
        bytes.remove_prefix(3);
    return is_utf8(bytes) ? std::string(bytes) : from_latin1(bytes);
}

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

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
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
