#include "os/speaker.h"
#include "os/system.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

// POSIX leaves it to the program to declare this, though glibc does so too.
extern char** environ; // NOLINT(readability-redundant-declaration)

namespace os {
namespace {

// A player that hangs on a dead sound server counts as one that failed.
constexpr std::chrono::seconds longest_playing{4};

std::optional<pid_t> start_silently(std::string program, std::string file) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    const std::array<char*, 3> arguments{program.data(), file.data(), nullptr};
    pid_t child = 0;
    const int error =
        posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? std::optional(child) : std::nullopt;
}

bool run_player(const char* program, const std::string& file, const std::atomic<bool>& stop) {
    const std::optional<pid_t> child = start_silently(program, file);
    if (!child) return false;
    const auto deadline = std::chrono::steady_clock::now() + longest_playing;
    int status = 0;
    while (waitpid(*child, &status, WNOHANG) == 0) {
        if (stop || std::chrono::steady_clock::now() > deadline) kill(*child, SIGKILL);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

} // namespace

bool play_on_system_player(const std::string& wav, const std::atomic<bool>& stop) {
    constexpr std::array players{"pw-play", "paplay", "aplay", "afplay"};
    static std::atomic<std::size_t> first_working = 0;

    // The sound goes through a temporary file, because afplay does not read a pipe.
    std::string file =
        environment("XDG_RUNTIME_DIR").value_or(environment("TMPDIR").value_or("/tmp")) +
        "/2048-XXXXXX.wav";
    const int descriptor = mkstemps(file.data(), 4);
    if (descriptor < 0) return false;
    const bool written = write(descriptor, wav.data(), wav.size()) == std::ssize(wav);
    close(descriptor);
    while (written && first_working < players.size() &&
           !run_player(players[first_working], file, stop) && !stop)
        ++first_working;
    unlink(file.c_str());
    return written && first_working < players.size();
}

} // namespace os
