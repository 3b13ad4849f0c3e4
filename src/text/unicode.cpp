#include "text/unicode.h"

#include <algorithm>
#include <array>
#include <bit>

namespace text {
namespace {

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

} // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || text.size() < length - 1) return replacement_character;
    char32_t character = lead & (0x7fU >> length);
    for (const char byte : text.substr(0, length - 1)) {
        if (!is_continuation(byte)) return replacement_character;
        character = character << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    if (character < smallest[length] || character > 0x10ffff || is_surrogate)
        return replacement_character;
    text.remove_prefix(length - 1);
    return character;
}

void append(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    int followers =
        1 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
    text += static_cast<char>((0xff80U >> followers) | (character >> (6 * followers)));
    while (followers-- > 0)
        text += static_cast<char>(0x80 | ((character >> (6 * followers)) & 0x3f));
}

std::string to_utf8(char32_t character) {
    std::string text;
    append(text, character);
    return text;
}

std::size_t character_count(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

void drop_last_character(std::string& text) {
    while (!text.empty() && is_continuation(text.back()))
        text.pop_back();
    if (!text.empty()) text.pop_back();
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (take_character(text) == replacement_character && before - text.size() == 1)
            return false;
    }
    return true;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        append(shown,
               is_control(character) || character == replacement_character ? U'?' : character);
    }
    return shown;
}

char32_t fold(char32_t character) {
    constexpr char32_t full_width_offset = U'！' - U'!';
    if (character >= U'！' && character <= U'～') character -= full_width_offset;
    switch (character) {
    case 0xa0:   // no-break space
    case 0x202f: // narrow no-break space
    case 0x3000: return U' ';
    case U'、': return U',';
    case U'。': return U'.';
    default: break;
    }
    if (character >= U'Ѐ' && character <= U'Џ') return character + 0x50;
    const bool is_capital = (character >= U'A' && character <= U'Z') ||
                            (character >= U'À' && character <= U'Þ' && character != U'×') ||
                            (character >= U'Α' && character <= U'Ω') ||
                            (character >= U'А' && character <= U'Я');
    return is_capital ? character + 0x20 : character;
}

std::string fold(std::string_view text) {
    std::string folded;
    while (!text.empty())
        append(folded, fold(take_character(text)));
    return folded;
}

} // namespace text
