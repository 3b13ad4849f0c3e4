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

std::wstring normalised(const std::wstring& wide) {
    std::wstring result(3 * wide.size(), L'\0');
    const int length = NormalizeString(NormalizationC, wide.data(), static_cast<int>(wide.size()),
                                       result.data(), static_cast<int>(result.size()));
    return length > 0 ? result.substr(0, static_cast<std::size_t>(length)) : wide;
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

int columns_of(char32_t character) {
    // Past the first plane, what people type is emoji and ideographs.
    if (character > 0xffff) return 2;
    const auto unit = static_cast<wchar_t>(character);
    WORD kind = 0;
    WORD direction = 0;
    GetStringTypeW(CT_CTYPE3, &unit, 1, &kind);
    GetStringTypeW(CT_CTYPE2, &unit, 1, &direction);
    const bool joiner = unit >= 0x200b && unit <= 0x200f;
    if (joiner || ((kind & C3_NONSPACING) != 0 && direction != C2_LEFTTORIGHT)) return 0;
    const bool east_asian =
        (unit >= 0x2e80 && unit <= 0xd7a3) || (unit >= 0xf900 && unit <= 0xfaff);
    return east_asian || (unit >= 0xff01 && (kind & C3_FULLWIDTH) != 0) ? 2 : 1;
}

std::string composed(std::string_view text) {
    return narrow(normalised(widen(text)));
}

std::string caseless(std::string_view text) {
    std::wstring wide = normalised(widen(text));
    CharUpperBuffW(wide.data(), static_cast<DWORD>(wide.size()));
    return narrow(wide);
}

} // namespace os
