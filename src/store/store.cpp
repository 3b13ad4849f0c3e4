#include "store/store.h"

#include "os/system.h"
#include "store/salvage.h"
#include "store/schema.h"
#include "store/side_files.h"
#include "text/dates.h"
#include "text/paths.h"

#include <thread>
#include <utility>

namespace store {
namespace {

namespace fs = std::filesystem;
using text::tr;

std::unique_ptr<Database> in_memory(Database* original = nullptr) {
    auto database = std::make_unique<Database>(":memory:", Database::Mode::read_write);
    if (original != nullptr) database->copy_from(*original);
    database->run("PRAGMA foreign_keys = ON");
    migrate(*database);
    return database;
}

// When two windows create the store together, SQLite turns one away here without waiting.
void use_write_ahead_log(Database& database) {
    constexpr int most_tries = 400;
    for (int tries = 1;; ++tries) {
        try {
            database.run_script("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL");
            return;
        } catch (const Error& error) {
            if (error.fault() != Fault::busy || tries == most_tries) throw;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }
}

// The log needs shared memory, which some network disks cannot map, unless it has one user.
void use_rollback_journal(const os::Path& file) {
    Database(os::path_text(file), Database::Mode::read_write)
        .run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
}

// Those made while the store was read-only have its mode, and would keep it so.
void make_side_files_writable(const os::Path& file) {
    std::error_code ignored;
    for (const char* suffix : {"-wal", "-shm"})
        if (os::is_write_protected(with_suffix(file, suffix)))
            fs::permissions(with_suffix(file, suffix), fs::perms::owner_write,
                            fs::perm_options::add, ignored);
}

} // namespace

Store::Store(const std::optional<os::Path>& folder) {
    std::error_code ignored;
    if (folder) file_ = fs::absolute(*folder / "2048.db", ignored);
    connect(Check::header);
}

Store Store::temporary() {
    Store store;
    store.database_ = in_memory();
    return store;
}

void Store::refresh() {
    if (file_.empty()) return;
    if (save_error_) {
        if (save_error_->fault() != Fault::newer && !os::is_write_protected(file_))
            connect(Check::header);
        return;
    }
    const std::uintmax_t size = size_of(file_);
    if (size >= size_ && !database_->has_moved()) {
        size_ = size;
        return;
    }
    ++generation_;
    notice_ = tr("the store was removed, replaced or cut short while it was in use");
    connect(Check::every_page);
}

Database& Store::for_writing() {
    refresh();
    if (save_error_) throw Error(*save_error_);
    database_->set_lock_wait(lock_wait_);
    return *database_;
}

bool Store::recover_from(const Error& error) {
    if (file_.empty() || save_error_) return false;
    if (error.fault() == Fault::read_only) save_error_ = error;
    if (error.fault() != Fault::damaged) return false;
    connect(Check::header, true);
    return true;
}

void Store::connect(Check check, bool known_damaged) {
    save_error_.reset();
    hidden_.reset();
    try {
        try {
            if (known_damaged) throw Error(Fault::damaged, tr("the store is damaged"));
            open_for_writing(check);
        } catch (const Error& error) {
            // A log with content is part of what must be left as it was found.
            if (database_ && has_content(with_suffix(file_, "-wal"))) database_->leave_untouched();
            if (error.fault() != Fault::damaged) throw;
            replace_damaged();
            open_for_writing(Check::header);
        }
    } catch (const Error& error) {
        save_error_ = error;
    } catch (const std::system_error& error) {
        save_error_ =
            Error(Fault::unavailable, text::cannot_write(file_.parent_path(), error).what());
    }
    if (save_error_) open_for_reading();
    size_ = size_of(file_);
}

void Store::open_for_writing(Check check) {
    // After a failure the retries come with every move, and must not hold it up.
    const bool retrying = database_ != nullptr;
    database_.reset();
    if (file_.empty())
        throw Error(Fault::unavailable, tr("there is no home folder; use --data-dir"));
    os::create_private_folder(file_.parent_path());
    os::create_private_file(file_);
    if (os::is_write_protected(file_)) throw Error(Fault::read_only, tr("the store is read-only"));
    make_side_files_writable(file_);

    const auto open = [&](bool may_use_log) {
        database_ = std::make_unique<Database>(os::path_text(file_), Database::Mode::read_write);
        if (retrying) database_->set_lock_wait(std::chrono::milliseconds(50));
        const int version = schema_version(*database_);
        // SQLite takes a file of one byte for an empty one, and would write over it.
        if (size_of(file_) == 1 ||
            (check == Check::every_page &&
             database_->find("SELECT quick_check = 'ok' FROM pragma_quick_check") != 1))
            throw Error(Fault::damaged, tr("the store is damaged"));
        if (version == 0 && may_use_log) use_write_ahead_log(*database_);
        // NORMAL survives a crash whole, and a power cut costs only the last moves.
        database_->run_script("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA "
                              "cache_size = -512; PRAGMA wal_autocheckpoint = 4000");
        if (version < std::ssize(migrations())) migrate(*database_);
    };
    try {
        open(true);
    } catch (const Error& error) {
        if (error.fault() != Fault::unmappable) throw;
        database_.reset();
        use_rollback_journal(file_);
        open(false);
    }
}

void Store::open_for_reading() {
    database_.reset();
    const bool exists = has_content(file_);
    for (const Database::Mode mode : {Database::Mode::read_only, Database::Mode::snapshot}) {
        if (!exists || save_error_->fault() == Fault::newer || save_error_->fault() == Fault::busy)
            break;
        try {
            database_ = std::make_unique<Database>(os::path_text(file_), mode);
            if (schema_version(*database_) < std::ssize(migrations()))
                database_ = in_memory(database_.get());
            database_->run("PRAGMA query_only = ON");
            return;
        } catch (const Error&) {
            continue;
        }
    }
    if (exists) hidden_ = save_error_->what();
    database_ = in_memory();
    database_->run("PRAGMA query_only = ON");
}

void Store::replace_damaged() {
    ++generation_;
    // Another window may have done it already, and the new file must not follow the old.
    const bool done_elsewhere = database_->has_moved();
    database_.reset();
    if (done_elsewhere) return;
    const os::Path fresh = with_suffix(file_, ".salvage-" + std::to_string(os::entropy()));
    const Salvage found = salvage(file_, fresh);
    const os::Path refuge =
        os::unused_path(file_.parent_path() / ("2048-damaged-" + text::iso_day(os::now()) + ".db"));
    if (has_content(with_suffix(file_, "-wal")))
        fs::rename(with_suffix(file_, "-wal"), with_suffix(refuge, "-wal"));
    fs::rename(file_, refuge);
    fs::remove(with_suffix(file_, "-shm"));
    notice_ = tr("the store was damaged, and has been set aside as {}", text::shown_path(refuge));
    if (fs::exists(fresh)) {
        Database carried(os::path_text(fresh), Database::Mode::read_write);
        use_write_ahead_log(carried);
        notice_ = tr("{}; games saved from it: {}, lost: {}", *notice_, found.saved, found.lost);
    }
    if (fs::exists(fresh)) fs::rename(fresh, file_);
    if (found.saved == 0) hidden_ = notice_;
}

std::optional<std::string> Store::take_notice() {
    return std::exchange(notice_, std::nullopt);
}

} // namespace store
