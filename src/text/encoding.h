#pragma once

#include "os/unicode.h"

namespace text {

// The first bytes of a file, where they name its encoding.
struct ByteOrderMark {
    std::string_view bytes; // empty if there is none
    std::optional<os::Encoding> utf16{};
};

ByteOrderMark mark_of(std::string_view bytes);

// A file's bytes as UTF-8 without the mark. With no mark they are UTF-8 or, failing that, Latin-1.
// Throws a text::Error for broken UTF-16.
std::string decode(std::string_view bytes);

} // namespace text
