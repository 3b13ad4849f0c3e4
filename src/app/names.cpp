#include "app/names.h"

#include "os/unicode.h"
#include "text/lines.h"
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
        throw text::Error(tr("a name has 1 to {} characters", longest_name));
    return std::string(name);
}

std::optional<store::Player> player_called(const std::vector<store::Player>& players,
                                           std::string_view name) {
    using Form = std::string (*)(std::string_view);
    const Form as_typed = [](std::string_view typed) { return std::string(typed); };
    // How names were once matched, so that each still finds the player that it did.
    const Form ascii_caseless = [](std::string_view typed) {
        std::string lower(typed);
        for (char& byte : lower)
            if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
        return lower;
    };
    for (const Form form : {as_typed, ascii_caseless, os::composed, os::caseless})
        for (const store::Player& player : players)
            if (form(player.name) == form(name)) return player;
    return std::nullopt;
}

} // namespace app
