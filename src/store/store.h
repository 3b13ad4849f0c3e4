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

    // Both give the work a Database. If it meets damage, the store is salvaged and the work is done
    // again. Writing is one transaction, and first reopens a store that could not be written.
    template <typename Work>
    auto read(Work work) {
        return attempt([&] { return work(*database_); });
    }

    template <typename Work>
    auto write(Work work) {
        return attempt([&] {
            Transaction transaction(for_writing());
            if constexpr (std::is_void_v<decltype(work(*database_))>) {
                work(*database_);
                transaction.commit();
            } else {
                auto result = work(*database_);
                transaction.commit();
                return result;
            }
        });
    }

    // Looks whether the file is still the one that was opened, or can be written by now.
    void refresh();

    // How long a write waits for another window's.
    void set_lock_wait(std::chrono::milliseconds lock_wait) { lock_wait_ = lock_wait; }

    // Why the store takes no writes.
    [[nodiscard]] const std::optional<Error>& save_error() const { return save_error_; }

    // Why there are stored games that cannot even be listed.
    [[nodiscard]] const std::optional<std::string>& hidden() const { return hidden_; }

    // Rises whenever the file has been replaced, so that rows may have been lost.
    [[nodiscard]] int generation() const { return generation_; }

    // Once: what happened to the file.
    std::optional<std::string> take_notice();

private:
    enum class Check : std::uint8_t { header, every_page };

    Store() = default;

    template <typename Work>
    auto attempt(Work work) {
        try {
            return work();
        } catch (const Error& error) {
            if (!recover_from(error)) throw;
        }
        return work();
    }

    Database& for_writing();
    bool recover_from(const Error& error);
    void connect(Check check, bool known_damaged = false);
    void open_for_writing(Check check);
    void open_for_reading();
    void replace_damaged();

    os::Path file_; // empty if the user has no home
    std::unique_ptr<Database> database_;
    std::chrono::milliseconds lock_wait_{2000};
    std::uintmax_t size_ = 0;
    int generation_ = 0;
    std::optional<Error> save_error_;
    std::optional<std::string> hidden_;
    std::optional<std::string> notice_;
};

} // namespace store
