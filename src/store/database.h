#pragma once

#include "os/files.h"
#include "text/translate.h"

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace store {

enum class Fault : std::uint8_t {
    unavailable, // the disk is full or failing, or the file cannot be opened
    read_only,
    unmappable, // the disk has no shared memory for the log, as in a virtual machine's folder
    busy,
    damaged,
    newer,   // a later release has written the file
    refused, // SQLite rejected the statement
};

class Error : public text::Error {
public:
    Error(Fault fault, const std::string& message) : text::Error(message), fault_(fault) {}
    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

Error damaged_store();

using Bytes = std::span<const unsigned char>;

// An object of SQLite's, with the function that releases it.
template <typename Object>
using Handle = std::unique_ptr<Object, int (*)(Object*)>;

// A running statement. Columns are read from left to right.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement);

    bool next();
    bool next_is_null();

    // Unsigned 64-bit values pass through SQLite's signed ones unchanged.
    template <typename Number = std::int64_t>
    Number number() {
        return static_cast<Number>(integer());
    }
    template <typename Number = std::int64_t>
    std::optional<Number> number_or_null() {
        const bool is_null = next_is_null();
        const auto value = number<Number>();
        return is_null ? std::nullopt : std::optional(value);
    }
    bool flag() { return integer() != 0; }
    std::string string();
    Bytes bytes();

    template <typename Value>
    void bind(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>)
            bind_integer(static_cast<std::int64_t>(value));
        else if constexpr (std::is_convertible_v<Value, std::string_view>)
            bind_string(value);
        else
            bind_bytes(value);
    }

    // Where GCC 12 inlines this, it wrongly warns that an empty optional's value is read.
    template <typename Value>
    [[gnu::noinline]] void bind(const std::optional<Value>& value) {
        if (value)
            bind(*value);
        else
            ++parameter_;
    }

private:
    friend class Database;

    std::int64_t integer();
    void bind_integer(std::int64_t value);
    void bind_string(std::string_view value);
    void bind_bytes(Bytes value);

    Handle<sqlite3_stmt> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

// Goes by the clock, since a sleep of a millisecond lasts sixteen on Windows.
struct LockWait {
    std::chrono::milliseconds longest{2000};
    std::chrono::milliseconds began{};

    bool is_over(int earlier_waits, std::chrono::milliseconds now) {
        if (earlier_waits == 0) began = now;
        return now - began >= longest;
    }
};

// One SQLite connection. Every failure throws store::Error.
class Database {
public:
    enum class Mode : std::uint8_t {
        read_write,
        read_only,
        snapshot, // reads without locks or side files, for a disk that takes no writes
    };

    Database(const os::Path& file, Mode mode);
    Database(Database&&) = delete; // SQLite holds the address of lock_wait_

    // Values are always bound, never spliced into the text.
    template <typename... Values>
    Rows query(std::string_view sql, const Values&... values) {
        Rows rows(prepared(sql));
        (rows.bind(values), ...);
        return rows;
    }

    // Returns how many rows changed.
    template <typename... Values>
    int run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
        return changes();
    }

    // The first column of the first row, if there is one and it is not null.
    template <typename Number = std::int64_t, typename... Values>
    std::optional<Number> find(std::string_view sql, const Values&... values) {
        Rows rows = query(sql, values...);
        if (!rows.next() || rows.next_is_null()) return std::nullopt;
        return rows.number<Number>();
    }

    // Runs the statement once for each row, with the row's columns as its values. Returns how many
    // rows changed.
    int run_for_each(Rows rows, std::string_view sql);

    // The first column of every row.
    template <typename... Values>
    std::vector<std::string> strings(std::string_view sql, const Values&... values) {
        std::vector<std::string> found;
        for (Rows rows = query(sql, values...); rows.next();)
            found.push_back(rows.string());
        return found;
    }

    // Reads every page, and throws if one is damaged. Comparing each index with its table as well
    // takes several times as long.
    enum class Indexes : std::uint8_t { trusted, compared };
    void require_sound(Indexes indexes);

    // Bytes of the file itself, whatever its log says; zeros past its end. Opening the file a
    // second time to read them would drop this process's locks on it.
    [[nodiscard]] std::string bytes_in_file(std::int64_t offset, std::size_t count) const;

    // This database must be empty.
    void copy_from(Database& original);

    // Lets a file be read that has been cut short.
    void tolerate_damage();

    void run_script(const std::string& sql);
    void roll_back() noexcept;
    [[nodiscard]] std::int64_t last_inserted_id() const;

    // How long to wait for another window's write.
    void set_lock_wait(std::chrono::milliseconds lock_wait) { lock_wait_.longest = lock_wait; }

    // Whether the file has been deleted or replaced since it was opened.
    [[nodiscard]] bool has_moved() const;

    // Copies the write-ahead log into the file. False if that cannot be done now.
    enum class Log : std::uint8_t { kept, emptied };
    bool checkpoint(Log log);
    void skip_checkpoint_on_close();

private:
    sqlite3_stmt* prepared(std::string_view sql);
    [[nodiscard]] int changes() const;

    LockWait lock_wait_;
    Handle<sqlite3> connection_;
    std::map<std::string, Handle<sqlite3_stmt>, std::less<>> statements_;
};

// A write. Rolls back unless committed.
class Transaction {
public:
    explicit Transaction(Database& database) : database_(database) {
        database_.run("BEGIN IMMEDIATE");
    }
    ~Transaction() { database_.roll_back(); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { database_.run("COMMIT"); }

private:
    Database& database_;
};

} // namespace store
