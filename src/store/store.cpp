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
void use_write_ahead_log(const os::Path& file) {
    constexpr int most_tries = 400;
    for (int tries = 1;; ++tries) {
        try {
            Database(os::path_text(file), Database::Mode::read_write)
                .run_script("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL");
            return;
        } catch (const Error& error) {
            if (error.fault() != Fault::busy || tries == most_tries) throw;
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }
}

} // namespace

Store::Store(const std::optional<os::Path>& folder, const WaitNotice& on_wait) {
    std::error_code ignored;
    if (folder) file_ = fs::absolute(*folder / "2048.db", ignored);
    connect(Check::header);
    const auto deadline = os::steady_now() + std::chrono::minutes(10);
    const auto must_wait = [&] {
        return migrating_ && save_error_->fault() == Fault::busy && os::steady_now() < deadline;
    };
    if (must_wait() && on_wait)
        on_wait(tr("waiting for another program, which may be updating the store to this release"));
    while (must_wait())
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
    if (size >= last_size_ && !database_->has_moved()) {
        last_size_ = size;
        return;
    }
    // A store that was moved away would otherwise lack its latest moves.
    if (log_has_lost_its_owner(file_)) database_->checkpoint();
    ++times_replaced_;
    notice_ = tr("the store was removed, replaced or cut short while it was in use");
    connect(Check::every_page);
}

Database& Store::for_writing() {
    refresh();
    if (save_error_) throw Error(*save_error_);
    database_->set_lock_wait(lock_wait_);
    // The log grows to 4 MB. On a small disk it is emptied while the file still has room to grow.
    std::error_code ignored;
    if (!file_.empty() &&
        size_of(with_suffix(file_, "-wal")) > fs::space(file_, ignored).available / 2)
        database_->checkpoint();
    return *database_;
}

bool Store::recover_from(const Error& error) {
    if (file_.empty() || save_error_) return false;
    if (error.fault() == Fault::read_only) save_error_ = error;
    // A quota does not show in the disk's free space, and emptying the log may make room.
    if (error.fault() == Fault::unavailable) return database_->checkpoint();
    if (error.fault() != Fault::damaged) return false;
    connect(Check::known_damaged);
    return true;
}

void Store::connect(Check check) {
    save_error_.reset();
    read_error_.reset();
    migrating_ = false;
    try {
        try {
            if (check == Check::known_damaged)
                throw Error(Fault::damaged, tr("the store is damaged"));
            open_for_writing(check);
        } catch (const Error& error) {
            // A store that is damaged or too new must be left as it was found, log and all.
            if (database_ && size_of(with_suffix(file_, "-wal")) > 0)
                database_->skip_checkpoint_on_close();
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
    last_size_ = size_of(file_);
}

void Store::open_for_writing(Check check) {
    // After a failure the retries come with every move, and must not hold it up.
    const bool retrying = database_ != nullptr;
    database_.reset();
    if (file_.empty())
        throw Error(Fault::unavailable, tr("there is no home folder; use --data-dir"));
    os::create_private_folder(file_.parent_path());
    prepare_side_files(file_);
    os::create_private_file(file_);
    if (os::is_write_protected(file_)) throw Error(Fault::read_only, tr("the store is read-only"));

    const auto open = [&](bool may_use_log) {
        database_ = std::make_unique<Database>(os::path_text(file_), Database::Mode::read_write);
        if (retrying) database_->set_lock_wait(std::chrono::milliseconds(50));
        const int version = schema_version(*database_);
        // SQLite takes a file of one byte for an empty one, and would write over it.
        if (size_of(file_) == 1 ||
            (check == Check::every_page &&
             database_->find("SELECT quick_check = 'ok' FROM pragma_quick_check") != 1))
            throw Error(Fault::damaged, tr("the store is damaged"));
        if (version == 0 && may_use_log) use_write_ahead_log(file_);
        // NORMAL survives a crash whole, and a power cut costs only the last moves.
        database_->run_script("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA "
                              "cache_size = -512; PRAGMA wal_autocheckpoint = 4000");
        migrating_ = version < std::ssize(migrations());
        if (migrating_) migrate(*database_);
        migrating_ = false;
        record_log_owner(file_);
    };
    try {
        open(true);
    } catch (const Error& error) {
        if (error.fault() != Fault::unmappable) throw;
        database_.reset();
        // Exclusive locking does without shared memory for long enough to turn the log off.
        Database(os::path_text(file_), Database::Mode::read_write)
            .run_script("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = DELETE");
        open(false);
    }
}

void Store::open_for_reading() {
    database_.reset();
    const bool exists = size_of(file_) > 0;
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
    if (exists) read_error_ = save_error_->what();
    database_ = in_memory();
    database_->run("PRAGMA query_only = ON");
}

void Store::replace_damaged() {
    ++times_replaced_;
    // If another window has salvaged it already, the file of that name is the sound one.
    const bool done_elsewhere = database_->has_moved();
    database_.reset();
    if (done_elsewhere) return;
    const os::Path fresh = os::draft_path(file_);
    const std::size_t saved = salvage(file_, fresh);
    const os::Path set_aside =
        os::unused_path(file_.parent_path() / ("2048-damaged-" + text::iso_day(os::now()) + ".db"));
    if (size_of(with_suffix(file_, "-wal")) > 0)
        fs::rename(with_suffix(file_, "-wal"), with_suffix(set_aside, "-wal"));
    fs::rename(file_, set_aside);
    fs::remove(with_suffix(file_, "-shm"));
    notice_ =
        tr("the store was damaged, and has been set aside as {}", text::shown_path(set_aside));
    if (fs::exists(fresh)) {
        use_write_ahead_log(fresh);
        fs::rename(fresh, file_);
        notice_ = tr("{}; games saved from it: {}; other games, scores or players may be missing",
                     *notice_, saved);
    }
    if (saved == 0) read_error_ = notice_;
}

std::optional<std::string> Store::take_notice() {
    return std::exchange(notice_, std::nullopt);
}

} // namespace store
