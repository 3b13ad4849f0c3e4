#pragma once

#include "os/files.h"

namespace app {

// Where things are kept. Each is missing if the user has no home.
struct Folders {
    std::optional<os::Path> data{}, config_file{}, cache{};

    static Folders usual();
    static Folders all_in(const os::Path& folder) { return {folder, folder / "config", folder}; }
};

} // namespace app
