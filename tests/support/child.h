#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

namespace testing {

struct Launch {
    std::vector<std::string> arguments{};
    std::map<std::string, std::string> environment{}; // besides this, only TERM and LC_ALL are set
    bool on_terminal = false;                         // an 80x24 pseudo-terminal, else pipes
    bool ignoring_hangup = false;
    bool blocking_signals = false;
    bool unprivileged = false; // as root, permissions would not bind
    std::optional<std::size_t> memory_limit{};
    std::optional<std::size_t> file_size_limit{};
    std::string program{}; // the game, if empty
};

// A real process. Waits throw in the end, so a hang fails a test rather than blocks it.
class Child {
public:
    explicit Child(const Launch& launch);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }

    void send(std::string_view bytes);
    void close_input();

    // Reads until the words have appeared since they were last waited for.
    void wait_for(std::string_view words);

    // Reads what arrives within the time. False if nothing did.
    bool read_some(std::chrono::microseconds longest);

    void signal(int number) const;
    void resize(int columns, int rows) const;
    void close_terminal();

    // As a stalled link does: the process's next write blocks.
    void stop_reading() const;

    [[nodiscard]] bool terminal_echoes() const;

    // Reads to the end. The exit status, or 128 plus the signal.
    int finish();

    std::string output;
    std::string errors; // on a terminal they are part of the output

private:
    pid_t id_ = -1;
    int input_ = -1;
    int output_ = -1;
    int errors_ = -1;
    int terminal_ = -1; // kept open to ask for its modes
    std::size_t searched_ = 0;
    std::optional<int> status_;
};

} // namespace testing
