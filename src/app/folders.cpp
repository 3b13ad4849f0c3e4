#include "app/folders.h"

namespace app {

Folders Folders::usual() {
    const auto ours = [](const std::optional<os::Path>& home, const char* below) {
        return home ? std::optional(*home / below) : std::nullopt;
    };
    return {ours(os::data_home(), "2048-curses"), ours(os::config_home(), "2048-curses/config"),
            ours(os::cache_home(), "2048-curses")};
}

} // namespace app
