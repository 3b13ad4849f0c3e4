#pragma once

#include "os/files.h"
#include "store/database.h"

namespace store {

// The file of players and games, and what to do when it cannot be used. Opening never fails: at
// worst the store is an empty one that takes no writes, and says why.
class Store {
public:
    explicit Store(const std::optional<os::Path>& folder);

    // Empty and in memory, gone on exit.
    static Store temporary();

    Database& for_reading() { return *database_; }

    // Tries again to open a store that could not be written. Throws if it still cannot.
    Database& for_writing();

    // Why the store takes no writes.
    [[nodiscard]] const std::optional<Error>& trouble() const { return trouble_; }

    // True if there are stored games that cannot even be read.
    [[nodiscard]] bool hides_games() const { return hides_games_; }

    // Call with any error from a query. A damaged store is set aside and a new one begun.
    void recover_from(const Error& error);

    // Once: the message that says where a damaged store was put.
    std::optional<std::string> take_notice();

private:
    Store() = default;

    void connect();
    void open_for_writing();
    void open_for_reading();
    void set_aside();

    os::Path file_; // empty if the user has no home
    std::unique_ptr<Database> database_;
    std::optional<Error> trouble_;
    std::optional<std::string> notice_;
    bool hides_games_ = false;
};

} // namespace store
