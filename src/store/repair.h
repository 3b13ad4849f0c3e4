#pragma once

#include "store/database.h"
#include "store/files.h"

// Puts a store's files in order while it is not open. Nothing that is found is ever destroyed: it
// is kept beside the store, under a name with today's date.
namespace store {

// "2048-KIND-DATE.db" beside the store, with a number if that or its log exists.
os::Path unused_name_beside(const os::Path& file, std::string_view kind);

// Keeps other windows from repairing the same store meanwhile.
class RepairLock {
public:
    explicit RepairLock(const os::Path& file);
    ~RepairLock();
    RepairLock(const RepairLock&) = delete;
    RepairLock& operator=(const RepairLock&) = delete;

private:
    os::Path file_;
    std::optional<Database> lock_;
};

// What was kept because the log might not be the store's. Its games are yet to be merged back.
struct Kept {
    enum class Kind : std::uint8_t {
        foreign_log,   // the store stays as it is
        copy_of_store, // the log stays, and may spoil the store when it is opened
    };
    Kind kind;
    os::Path name; // of a store; a foreign log has its suffix after it
    os::Path file;
};

std::optional<Kept> make_safe_to_open(const os::Path& file);

struct Rescue {
    os::Path set_aside;
    std::size_t games;
};

// Sets a damaged store aside, and puts one with all that can still be read in its place.
Rescue rescue(const os::Path& file);

} // namespace store
