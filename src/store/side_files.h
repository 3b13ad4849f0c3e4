#pragma once

#include "os/files.h"

// SQLite keeps recent writes in a log beside the store (-wal), with an index to it (-shm).
namespace store {

os::Path with_suffix(os::Path file, std::string_view suffix);

// Zero if the file is missing.
std::uintmax_t size_of(const os::Path& file);

// SQLite pairs a log with a store by name alone, and would write it into a backup that was moved
// there. So a third side file (-owner) records which store the log was opened with.
void record_log_owner(const os::Path& file);
bool log_has_lost_its_owner(const os::Path& file);

// Before the store is opened: removes another store's log, and makes the store's own writable.
void prepare_side_files(const os::Path& file);

} // namespace store
