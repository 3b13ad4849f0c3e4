#include "os/unicode.h"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <iconv.h>
#include <memory>
#include <system_error>
#include <utf8proc.h>

namespace os {
namespace {

const char* name_of(Encoding encoding) {
    constexpr std::array names{"ISO-8859-1", "UTF-16LE", "UTF-16BE"};
    return names[static_cast<std::size_t>(encoding)];
}

std::optional<std::string> converted(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw std::system_error(errno, std::generic_category());
    std::string result(2 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = result.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = result.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    result.resize(result.size() - out_left);
    return in_left == 0 ? std::optional(std::move(result)) : std::nullopt;
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                     &result, static_cast<utf8proc_option_t>(UTF8PROC_STABLE | options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    return length < 0 ? std::string(text) : std::string(result, result + length);
}

} // namespace

std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding) {
    return converted(bytes, name_of(encoding), "UTF-8");
}

std::string from_utf8(std::string_view text, Encoding encoding) {
    return converted(text, "UTF-8", name_of(encoding)).value();
}

int columns_of(char32_t character) {
    const auto code = static_cast<utf8proc_int32_t>(character);
    // Terminals give a spacing mark, such as a Devanagari vowel sign, a column of its own.
    return utf8proc_category(code) == UTF8PROC_CATEGORY_MC ? 1 : utf8proc_charwidth(code);
}

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE);
}

std::string caseless(std::string_view text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

} // namespace os
