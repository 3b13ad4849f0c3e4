#include "store/repair.h"

#include "os/system.h"
#include "store/log.h"
#include "store/salvage.h"
#include "store/schema.h"
#include "text/dates.h"

namespace store {
namespace {

namespace fs = std::filesystem;

// Returns the new name of the log or the journal.
os::Path move_side_files(const os::Path& file, const os::Path& new_name) {
    os::Path moved;
    for (const char* suffix : {"-journal", "-wal"})
        if (size_of(with_suffix(file, suffix)) > 0) {
            moved = with_suffix(new_name, suffix);
            fs::rename(with_suffix(file, suffix), moved);
        }
    fs::remove(with_suffix(file, "-shm"));
    return moved;
}

} // namespace

os::Path unused_name_beside(const os::Path& file, std::string_view kind) {
    const std::string start = "2048-" + std::string(kind) + "-" + text::iso_day(os::now());
    for (int number = 1;; ++number) {
        os::Path name =
            file.parent_path() / (start + (number > 1 ? "-" + std::to_string(number) : "") + ".db");
        if (!fs::exists(name) && !fs::exists(with_suffix(name, "-wal")) &&
            !fs::exists(with_suffix(name, "-journal")))
            return name;
    }
}

// SQLite's own locks work on every system, so the lock is an empty database.
RepairLock::RepairLock(const os::Path& file) : file_(with_suffix(file, "-lock")) {
    os::create_private_file(file_);
    lock_.emplace(file_, Database::Mode::read_write).set_lock_wait(std::chrono::minutes(1));
    lock_->run_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
}

RepairLock::~RepairLock() {
    lock_.reset();
    std::error_code ignored;
    fs::remove(file_, ignored);
}

std::optional<Kept> make_safe_to_open(const os::Path& file) {
    // Side files that were made while the store was read-only are read-only too.
    std::error_code ignored;
    for (const os::Path& side_file : {with_suffix(file, "-wal"), with_suffix(file, "-shm")})
        if (os::is_write_protected(side_file))
            fs::permissions(side_file, fs::perms::owner_write, fs::perm_options::add, ignored);
    if (owner_of_log(file) == LogOwner::this_store) return std::nullopt;

    const RepairLock lock(file);
    const LogOwner owner = owner_of_log(file);
    if (owner == LogOwner::this_store) return std::nullopt;
    const os::Path name = unused_name_beside(file, "found");
    if (owner == LogOwner::another_store)
        return Kept{Kept::Kind::foreign_log, name, move_side_files(file, name)};
    os::replace_file(name, os::Readers::owner_only,
                     [&](const os::Path& draft) { os::copy_privately(file, draft); });
    return Kept{Kept::Kind::copy_of_store, name, name};
}

Rescue rescue(const os::Path& file) {
    const ScratchFile fresh(file);
    Rescue done{unused_name_beside(file, "damaged"), 0};
    {
        os::create_private_file(fresh.path());
        Database database(fresh.path(), Database::Mode::read_write);
        database.run_script("PRAGMA foreign_keys = ON; PRAGMA page_size = " +
                            std::to_string(usual_page_size));
        migrate(database);
        Transaction transaction(database);
        done.games = Remains(file).merge_into(database).added;
        transaction.commit();
    }
    move_side_files(file, done.set_aside);
    fs::rename(file, done.set_aside);
    fs::rename(fresh.path(), file);
    return done;
}

} // namespace store
