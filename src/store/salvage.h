#pragma once

#include "store/files.h"
#include "store/merge.h"

namespace store {

// All that can still be read of a store, as a sound one to merge from. The original is not changed.
class Remains {
public:
    // Either the file or its log may be missing. Throws only if the disk fails or fills.
    explicit Remains(const os::Path& file);

    Merged merge_into(Database& ours) { return merge(*rows_, ours, Source::store); }

private:
    ScratchFile file_;
    std::unique_ptr<Database> rows_;
};

} // namespace store
