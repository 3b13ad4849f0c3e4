#include "os/signals.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <system_error>
#include <termios.h>
#include <unistd.h>

namespace os {
namespace {

std::array<std::atomic<bool>, 4> pending_signals{};

// Waking up is a byte in this pipe, so that a call just before the wait still ends it.
struct WakePipe {
    int to_read = -1, to_write = -1;

    void drain() const {
        std::array<char, 256> discarded{};
        [[maybe_unused]] const ssize_t count = read(to_read, discarded.data(), discarded.size());
    }
};

const WakePipe& wake_pipe() {
    static const WakePipe only = [] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
        for (const int end : ends) {
            fcntl(end, F_SETFL, O_NONBLOCK);
            fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        return WakePipe{ends[0], ends[1]};
    }();
    return only;
}

Signal meaning_of(int number) {
    switch (number) {
    case SIGTSTP: return Signal::suspend;
    case SIGCONT: return Signal::resumed;
    case SIGWINCH: return Signal::resized;
    default: return Signal::quit;
    }
}

termios shell_modes{};

// A terminal that has stopped reading holds the game in a write, where no flag is looked at.
void cut_off_stuck_output(int /*number*/) {
    const int interrupted_errno = errno;
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    if (poll(&output, 1, 0) == 0) {
        tcsetattr(STDOUT_FILENO, TCSANOW, &shell_modes);
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
    } else {
        alarm(1);
    }
    errno = interrupted_errno;
}

void note_signal(int number) {
    const int interrupted_errno = errno;
    if (meaning_of(number) == Signal::quit) alarm(1);
    pending_signals[static_cast<std::size_t>(meaning_of(number))] = true;
    wake_up();
    errno = interrupted_errno;
}

bool is_ignored(int number) {
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    return action.sa_handler == SIG_IGN;
}

void install_handler(int number) {
    struct sigaction action {};
    action.sa_handler = number == SIGALRM ? cut_off_stuck_output : note_signal;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
    // A blocked signal is inherited, as SIGWINCH is from perf.
    sigset_t handled{};
    sigemptyset(&handled);
    sigaddset(&handled, number);
    pthread_sigmask(SIG_UNBLOCK, &handled, nullptr);
}

std::string read_some() {
    std::array<char, 4096> block{};
    const ssize_t count = read(STDIN_FILENO, block.data(), block.size());
    return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

} // namespace

void catch_signals(Catch which) {
    tcgetattr(STDOUT_FILENO, &shell_modes);
    // A handler must find the pipe made.
    wake_pipe();
    for (const int number : {SIGINT, SIGQUIT, SIGTERM, SIGALRM})
        install_handler(number);
    // Under nohup, line mode plays on from its pipe. The full screen is lost with its terminal.
    if (which == Catch::all || !is_ignored(SIGHUP)) install_handler(SIGHUP);
    if (which == Catch::only_quit) return;
    install_handler(SIGCONT);
    install_handler(SIGWINCH);
    // A shell without job control ignores Ctrl-Z, and could not bring the game back.
    if (!is_ignored(SIGTSTP)) install_handler(SIGTSTP);
}

std::optional<Signal> take_signal() {
    for (std::size_t index = 0; index < pending_signals.size(); ++index)
        if (pending_signals[index].exchange(false)) return static_cast<Signal>(index);
    return std::nullopt;
}

void suspend_process() {
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    install_handler(SIGTSTP);
}

void wake_up() {
    [[maybe_unused]] const ssize_t written = write(wake_pipe().to_write, "", 1);
}

void wait_for_wake_up() {
    pollfd woken{wake_pipe().to_read, POLLIN, 0};
    poll(&woken, 1, -1);
    wake_pipe().drain();
}

// This uses select, because poll does not work on terminals under macOS.
Wait wait_for_input(std::optional<std::chrono::milliseconds> longest) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(STDIN_FILENO, &readable);
    FD_SET(wake_pipe().to_read, &readable);
    const auto milliseconds = longest.value_or(std::chrono::milliseconds(0)).count();
    timeval timeout{static_cast<time_t>(milliseconds / 1000),
                    static_cast<suseconds_t>(milliseconds % 1000 * 1000)};
    const int ready =
        select(wake_pipe().to_read + 1, &readable, nullptr, nullptr, longest ? &timeout : nullptr);
    if (ready <= 0) return ready == 0 || errno == EINTR ? Wait::nothing : Wait::input_closed;
    if (!FD_ISSET(STDIN_FILENO, &readable)) {
        wake_pipe().drain();
        return Wait::nothing;
    }
    // Readable with nothing to read is the end of input, or a terminal that has gone.
    int available = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &available) == 0 && available > 0 ? Wait::input
                                                                           : Wait::input_closed;
}

std::string read_waiting_input() {
    int available = 0;
    const bool any = ioctl(STDIN_FILENO, FIONREAD, &available) == 0 && available > 0;
    return any ? read_some() : "";
}

std::string read_input() {
    while (take_signal() != Signal::quit)
        if (wait_for_input(std::nullopt) != Wait::nothing) return read_some();
    return {};
}

bool reattach_input_to_terminal() {
    const int terminal = open("/dev/tty", O_RDWR);
    if (terminal < 0) return false;
    const bool attached = dup2(terminal, STDIN_FILENO) >= 0;
    close(terminal);
    return attached;
}

} // namespace os
