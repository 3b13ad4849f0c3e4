#pragma once

#include "os/files.h"

namespace store {

struct Salvage {
    std::size_t saved = 0;
    std::size_t lost = 0;
};

// Makes a new store of all that can still be read in a damaged one, which is left as it is. If
// nothing can be read, no file is made.
Salvage salvage(const os::Path& damaged, const os::Path& fresh);

} // namespace store
