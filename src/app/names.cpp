#include "app/names.h"

#include "os/unicode.h"
#include "text/lines.h"
#include "text/translate.h"
#include "text/unicode.h"
#include "text/width.h"

namespace app {

using text::tr;

std::string valid_name(std::string_view typed) {
    const std::string_view name = text::trim(typed);
    if (text::printable(name) != name)
        throw text::Error(tr("a name cannot hold control characters"));
    const std::size_t length =
        std::min(text::character_count(name), text::character_count(os::composed(name)));
    if (text::width(name) == 0 || length > longest_name)
        throw text::Error(text::tr_count("a name has 1 to {count} character",
                                         "a name has 1 to {count} characters", longest_name));
    return std::string(name);
}

} // namespace app
