#pragma once

#include "store/files.h"
#include "store/players.h"

namespace store {

// Writes the store, or one player's part of it, as one file: whole or not at all, and readable only
// by its owner. Returns how many games it holds.
std::size_t write_backup(Database& database, const os::Path& file,
                         std::optional<PlayerId> only = std::nullopt);

// A backup or any release's store, checked and brought up to date in a copy. Throws a text::Error
// that says what is wrong with the file.
class Backup {
public:
    Backup(const os::Path& file, const os::Path& scratch_folder);

    [[nodiscard]] Database& database() { return *database_; }
    void keep_only(PlayerId player);

private:
    ScratchFile copy_;
    std::optional<Database> database_;
};

} // namespace store
