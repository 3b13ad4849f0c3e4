#pragma once

#include "os/files.h"

// A store on the disk is its file and SQLite's side files: a log of the latest writes (-wal) with
// an index to it (-shm), or else the journal of a write that is under way (-journal).
namespace store {

os::Path with_suffix(os::Path file, std::string_view suffix);

// Zero if the file is missing.
std::uintmax_t size_of(const os::Path& file);

// The four bytes there, as SQLite writes a number.
std::uint32_t big_endian_at(std::string_view bytes, std::size_t at);

// A name for a store that is needed only for a while. Its files are removed with this object.
class ScratchFile {
public:
    explicit ScratchFile(const os::Path& name) : path_(os::draft_path(name)) {}
    ~ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;

    [[nodiscard]] const os::Path& path() const { return path_; }

    // Copies a store here with its log, unless that is another store's. Reading a store can write
    // to it, so a player's file is only ever read through such a copy.
    void copy_store(const os::Path& file) const;

private:
    os::Path path_;
};

} // namespace store
