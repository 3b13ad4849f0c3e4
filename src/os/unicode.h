#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What Unicode's tables know, from utf8proc and iconv or from Windows.
namespace os {

enum class Encoding : std::uint8_t { latin1, utf16_little, utf16_big };

// Nothing if the bytes are not in that encoding.
std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding);

// The text must be UTF-8 that the encoding can hold.
std::string from_utf8(std::string_view text, Encoding encoding);

// In a terminal: 0, 1 or 2.
int columns_of(char32_t character);

// Both take UTF-8. The second is the same for all spellings and cases of a name.
std::string composed(std::string_view text);
std::string caseless(std::string_view text);

} // namespace os
