#include "text/encoding.h"

#include "text/translate.h"
#include "text/unicode.h"

namespace text {

ByteOrderMark mark_of(std::string_view bytes) {
    for (const ByteOrderMark& mark : {ByteOrderMark{"\xff\xfe", os::Encoding::utf16_little},
                                      {"\xfe\xff", os::Encoding::utf16_big},
                                      {"\xef\xbb\xbf"}})
        if (bytes.starts_with(mark.bytes)) return mark;
    return {};
}

std::string decode(std::string_view bytes) {
    const ByteOrderMark mark = mark_of(bytes);
    bytes.remove_prefix(mark.bytes.size());
    if (!mark.utf16 && is_utf8(bytes)) return std::string(bytes);
    if (auto decoded = os::to_utf8(bytes, mark.utf16.value_or(os::Encoding::latin1)))
        return std::move(*decoded);
    throw Error(tr("the file is marked as UTF-16, but is cut short or is not UTF-16 throughout"));
}

} // namespace text
