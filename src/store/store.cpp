#include "store/store.h"

#include "os/system.h"
#include "store/schema.h"
#include "text/dates.h"
#include "text/unicode.h"

#include <thread>
#include <utility>

namespace store {
namespace {

using text::tr;

os::Path with_suffix(os::Path file, std::string_view suffix) {
    return file += suffix;
}

bool has_content(const os::Path& file) {
    std::error_code error;
    return std::filesystem::file_size(file, error) > 0 && !error;
}

std::unique_ptr<Database> empty_database() {
    auto database = std::make_unique<Database>(":memory:", Database::Mode::read_write);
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

} // namespace

Store::Store(const std::optional<os::Path>& folder) {
    std::error_code ignored;
    if (folder) file_ = std::filesystem::absolute(*folder / "2048.db", ignored);
    connect();
}

Store Store::temporary() {
    Store store;
    store.database_ = empty_database();
    return store;
}

Database& Store::for_writing() {
    if (trouble_ || database_->has_moved()) connect();
    if (trouble_) throw Error(*trouble_);
    return *database_;
}

void Store::connect() {
    trouble_.reset();
    hides_games_ = false;
    try {
        try {
            open_for_writing();
        } catch (const Error& error) {
            // A log with content is part of what must be left as it was found.
            if (database_ && has_content(with_suffix(file_, "-wal"))) database_->leave_untouched();
            if (error.fault() != Fault::damaged) throw;
            set_aside();
            open_for_writing();
        }
    } catch (const Error& error) {
        trouble_ = error;
    } catch (const std::system_error& error) {
        trouble_ = Error(Fault::unavailable, tr("cannot write to {}: {}",
                                                text::printable(os::path_text(file_.parent_path())),
                                                text::reason_for(error.code())));
    }
    if (trouble_) open_for_reading();
}

void Store::open_for_writing() {
    // After a failure the retries come with every move, and must not hold it up.
    const bool retrying = database_ != nullptr;
    database_.reset();
    if (file_.empty())
        throw Error(Fault::unavailable, tr("there is no home folder; use --data-dir"));
    os::create_private_folder(file_.parent_path());
    os::create_private_file(file_);
    database_ = std::make_unique<Database>(os::path_text(file_), Database::Mode::read_write);
    if (retrying) database_->set_patience(std::chrono::milliseconds(50));
    const int version = schema_version(*database_);
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if (std::filesystem::file_size(file_) == 1)
        throw Error(Fault::damaged, tr("the store is damaged"));
    if (version == 0) use_write_ahead_log(*database_);
    // With a log, NORMAL survives a crash whole, and a power cut costs only the last moves.
    database_->run_script("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA "
                          "cache_size = -512; PRAGMA wal_autocheckpoint = 4000");
    if (version < std::ssize(migrations())) migrate(*database_);
}

void Store::open_for_reading() {
    database_.reset();
    const bool exists = has_content(file_);
    for (const Database::Mode mode : {Database::Mode::read_only, Database::Mode::snapshot}) {
        if (!exists || (trouble_ && trouble_->fault() != Fault::unavailable)) break;
        try {
            database_ = std::make_unique<Database>(os::path_text(file_), mode);
            if (schema_version(*database_) == std::ssize(migrations())) return;
        } catch (const Error&) {
            continue;
        }
    }
    hides_games_ = exists;
    database_ = empty_database();
    database_->run("PRAGMA query_only = ON");
}

void Store::set_aside() {
    // Another window may have done it already, and the new file must not follow the old.
    const bool done_elsewhere = database_->has_moved();
    database_.reset();
    if (done_elsewhere) return;
    const os::Path refuge =
        os::unused_path(file_.parent_path() / ("2048-damaged-" + text::iso_day(os::now()) + ".db"));
    if (has_content(with_suffix(file_, "-wal")))
        std::filesystem::rename(with_suffix(file_, "-wal"), with_suffix(refuge, "-wal"));
    std::filesystem::rename(file_, refuge);
    std::filesystem::remove(with_suffix(file_, "-shm"));
    notice_ = tr("the store was damaged, and has been set aside as {}",
                 text::printable(os::path_text(refuge)));
}

void Store::recover_from(const Error& error) {
    if (error.fault() != Fault::damaged || file_.empty() || trouble_) return;
    database_->leave_untouched();
    try {
        set_aside();
    } catch (const std::system_error&) {
        trouble_ = error;
        open_for_reading();
        return;
    }
    connect();
}

std::optional<std::string> Store::take_notice() {
    return std::exchange(notice_, std::nullopt);
}

} // namespace store
