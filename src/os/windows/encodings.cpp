#include "os/unicode.h"

#include "os/windows/wide.h"

#include <cstring>
#include <utility>

namespace os {
namespace {

constexpr UINT latin1_code_page = 28591;

std::string in_byte_order(std::string bytes, Encoding encoding) {
    for (std::size_t at = 1; encoding == Encoding::utf16_big && at < bytes.size(); at += 2)
        std::swap(bytes[at - 1], bytes[at]);
    return bytes;
}

} // namespace

std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::latin1) return narrow(widen(bytes, latin1_code_page));
    if (bytes.size() % 2 != 0) return std::nullopt;
    std::wstring wide(bytes.size() / 2, L'\0');
    std::memcpy(wide.data(), in_byte_order(std::string(bytes), encoding).data(), bytes.size());
    std::string text = narrow(wide);
    return widen(text) == wide ? std::optional(std::move(text)) : std::nullopt;
}

std::string from_utf8(std::string_view text, Encoding encoding) {
    const std::wstring wide = widen(text);
    if (encoding == Encoding::latin1) return narrow(wide, latin1_code_page);
    return in_byte_order({reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}, encoding);
}

} // namespace os
