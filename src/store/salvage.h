#pragma once

#include "os/files.h"

namespace store {

// Makes a new store of all that can still be read in a damaged one, which is left as it is, and
// returns how many games that is. If nothing can be read, no file is made.
std::size_t salvage(const os::Path& damaged, const os::Path& fresh);

} // namespace store
