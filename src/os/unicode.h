#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace os {

enum class Encoding : std::uint8_t { latin1, utf16_little, utf16_big };

// Nothing if the bytes are not in that encoding.
std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding);

// The text must be UTF-8 that the encoding can hold.
std::string from_utf8(std::string_view text, Encoding encoding);

// The text with each accent joined to its letter (NFC).
std::string composed(std::string_view text);

// The same for all spellings and cases of a name, with or without invisible characters.
std::string caseless(std::string_view text);

} // namespace os
