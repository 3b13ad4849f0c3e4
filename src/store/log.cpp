#include "store/log.h"

#include "store/files.h"

#include <fstream>
#include <functional>
#include <utility>

// The layouts of the log and the journal are those in sqlite.org/fileformat2.html.
namespace store {
namespace {

// The one row of the table `stamp` ends its page. It holds these words, the stamp before the last
// write, and the stamp after it.
constexpr std::string_view stamps_label = "the stamps of this 2048 store: ";
constexpr std::size_t stamp_length = 16;
constexpr std::size_t stamps_length = stamps_label.size() + 2 * stamp_length;

struct Stamps {
    std::string before, after;
};

std::optional<Stamps> stamps_ending(std::string_view page) {
    page.remove_prefix(page.size() - std::min(page.size(), stamps_length));
    if (page.size() < stamps_length || !page.starts_with(stamps_label)) return std::nullopt;
    return Stamps{std::string(page.substr(stamps_label.size(), stamp_length)),
                  std::string(page.substr(stamps_length - stamp_length))};
}

// Empty if there are none, as in a store of an earlier release.
Stamps stamps_in_file(const Database& database, std::int64_t end_of_page) {
    const std::int64_t start = std::max<std::int64_t>(end_of_page - stamps_length, 0);
    return stamps_ending(database.bytes_in_file(start, stamps_length)).value_or(Stamps{});
}

std::string next_bytes(std::istream& stream, std::size_t count) {
    std::string bytes(count, '\0');
    stream.read(bytes.data(), static_cast<std::streamsize>(count));
    return bytes;
}

constexpr std::uint32_t largest_page = 65'536;
constexpr std::size_t log_header_length = 32;

struct Frame {
    std::uint32_t page_number;
    bool ends_write;
    std::string page;

    [[nodiscard]] std::int64_t end_of_page() const { return page_number * std::ssize(page); }
};

// Stops when `take` returns false.
void read_frames(const os::Path& log, const std::function<bool(Frame)>& take) {
    std::ifstream stream(log, std::ios::binary);
    const std::string header = next_bytes(stream, log_header_length);
    const std::uint32_t page_size = std::min(big_endian_at(header, 8), largest_page);
    while (true) {
        const std::string start = next_bytes(stream, 24);
        Frame frame{big_endian_at(start, 0), big_endian_at(start, 4) != 0,
                    next_bytes(stream, page_size)};
        // A frame with other salts than the header's is left over from an earlier use of the log.
        if (!stream || start.substr(8, 8) != header.substr(16, 8) || !take(std::move(frame)))
            return;
    }
}

bool log_holds(const os::Path& file, const std::string& stamp) {
    bool found = false;
    read_frames(with_suffix(file, "-wal"), [&](const Frame& frame) {
        const std::optional<Stamps> stamps = stamps_ending(frame.page);
        found = stamps && (stamps->before == stamp || stamps->after == stamp);
        return !found;
    });
    return found;
}

LogOwner owner_of_write_ahead_log(const Database& database, const os::Path& file) {
    bool has_writes = false;
    std::optional<std::int64_t> end_of_stamps;
    bool began_unstamped = false;
    read_frames(with_suffix(file, "-wal"), [&](const Frame& frame) {
        has_writes = has_writes || frame.ends_write;
        if (const auto stamps = stamps_ending(frame.page); stamps && !end_of_stamps) {
            end_of_stamps = frame.end_of_page();
            began_unstamped = stamps->before == std::string(stamp_length, '0');
        }
        return !has_writes || !end_of_stamps;
    });
    if (!has_writes) return LogOwner::this_store;
    if (size_of(file) == 0) return LogOwner::another_store;
    if (!end_of_stamps) return LogOwner::unknown;
    // Another window may copy the log into the file and begin it anew while we look.
    for (std::string stamp = stamps_in_file(database, *end_of_stamps).after;;) {
        if (log_holds(file, stamp)) return LogOwner::this_store;
        const std::string stamp_now = stamps_in_file(database, *end_of_stamps).after;
        if (stamp_now == stamp)
            return stamp.empty() && began_unstamped ? LogOwner::unknown : LogOwner::another_store;
        stamp = stamp_now;
    }
}

// A journal holds pages as they were before its write, each after its number. The stamps come
// first.
LogOwner owner_of_journal(const Database& database, const os::Path& journal) {
    std::ifstream stream(journal, std::ios::binary);
    const std::string header = next_bytes(stream, 28);
    // SQLite fills in the header only just before it changes the file.
    if (!stream || header[0] == 0) return LogOwner::this_store;
    stream.seekg(big_endian_at(header, 20));
    const Frame first{big_endian_at(next_bytes(stream, 4), 0), false,
                      next_bytes(stream, std::min(big_endian_at(header, 24), largest_page))};
    const std::optional<Stamps> saved = stamps_ending(first.page);
    if (!saved) return LogOwner::unknown;
    const Stamps found = stamps_in_file(database, first.end_of_page());
    return found.before == saved->after || found.after == saved->after ? LogOwner::this_store
                                                                       : LogOwner::another_store;
}

std::string header_of_log(const os::Path& file) {
    std::ifstream stream(with_suffix(file, "-wal"), std::ios::binary);
    return next_bytes(stream, log_header_length);
}

std::string latest_stamp(Database& database) {
    const std::vector<std::string> stamps =
        database.strings("SELECT substr(value, -16) FROM stamp");
    if (stamps.size() != 1) throw damaged_store();
    return stamps[0];
}

} // namespace

std::string renew_stamp(Database& database) {
    database.run("UPDATE stamp SET value = ? || substr(value, -16) || hex(randomblob(8))",
                 stamps_label);
    return latest_stamp(database);
}

LogOwner owner_of_log(const os::Path& file) {
    const os::Path journal = with_suffix(file, "-journal");
    if (size_of(with_suffix(file, "-wal")) == 0 && size_of(journal) == 0)
        return LogOwner::this_store;
    const Database database(file, Database::Mode::snapshot);
    if (size_of(journal) > 0 && size_of(file) > 0) return owner_of_journal(database, journal);
    // The header changes whenever another window begins the log anew.
    for (std::string header = header_of_log(file);;) {
        const LogOwner owner = owner_of_write_ahead_log(database, file);
        const std::string header_now = header_of_log(file);
        if (header_now == header) return owner;
        header = header_now;
    }
}

std::map<std::uint32_t, std::string> pages_in_log(const os::Path& log) {
    std::map<std::uint32_t, std::string> pages;
    std::vector<Frame> unfinished;
    read_frames(log, [&](Frame frame) {
        if (unfinished.emplace_back(std::move(frame)).ends_write)
            for (Frame& written : std::exchange(unfinished, {}))
                pages[written.page_number] = std::move(written.page);
        return true;
    });
    return pages;
}

FileWatch::FileWatch(Database& database, os::Path file)
    : database_(database), file_(std::move(file)),
      has_log_(database.strings("PRAGMA journal_mode") == std::vector<std::string>{"wal"}),
      end_of_stamps_(database
                         .find("SELECT rootpage * page_size FROM sqlite_master, pragma_page_size "
                               "WHERE name = 'stamp'")
                         .value_or(0)),
      last_seen_(stamp_in_file()) {}

std::string FileWatch::stamp_in_file() const {
    return stamps_in_file(database_, end_of_stamps_).after;
}

bool FileWatch::log_leads_from(const std::string& stamp) const {
    return log_holds(file_, stamp) && log_holds(file_, latest_stamp(database_));
}

bool FileWatch::is_replaced() {
    if (database_.has_moved()) return true;
    // Without a log, SQLite itself notices that the file has changed.
    std::string stamp = has_log_ ? stamp_in_file() : last_seen_;
    if (stamp == last_seen_) return false;
    try {
        if (!log_leads_from(stamp)) {
            // No other window can begin the log anew during this second look.
            const Transaction lock(database_);
            stamp = stamp_in_file();
            if (!log_leads_from(stamp)) return true;
        }
    } catch (const Error& error) {
        return error.fault() != Fault::busy;
    }
    last_seen_ = stamp;
    return false;
}

void FileWatch::note_write(const std::string& stamp) {
    if (stamp_in_file() == stamp) last_seen_ = stamp;
}

bool FileWatch::empty_log() {
    if (is_replaced()) return false;
    const bool emptied = database_.checkpoint(Database::Log::emptied);
    last_seen_ = stamp_in_file();
    return emptied;
}

} // namespace store
