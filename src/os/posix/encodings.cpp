#include "os/unicode.h"

#include <array>
#include <cerrno>
#include <iconv.h>
#include <system_error>

namespace os {
namespace {

constexpr std::array iconv_names{"ISO-8859-1", "UTF-16LE", "UTF-16BE"};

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

} // namespace

std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding) {
    return converted(bytes, iconv_names[static_cast<std::size_t>(encoding)], "UTF-8");
}

std::string from_utf8(std::string_view text, Encoding encoding) {
    return converted(text, "UTF-8", iconv_names[static_cast<std::size_t>(encoding)]).value();
}

} // namespace os
