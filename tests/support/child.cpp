#include "support/child.h"

#include "test_paths.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <stdexcept>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace testing {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::minutes longest_wait{EMULATED ? 20 : 1};
constexpr std::chrono::milliseconds short_wait{2};
constexpr uid_t nobody = 65534;

void close_descriptor(int& descriptor) {
    if (descriptor >= 0) close(descriptor);
    descriptor = -1;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index)
        pointers[index] = words[index].data();
    return pointers;
}

std::vector<std::string> environment_for(const Launch& launch) {
    std::map<std::string, std::string> variables = launch.environment;
    variables.insert({{"TERM", "xterm-256color"}, {"LC_ALL", "C.UTF-8"}});
    // ncurses and libgpm keep a little memory that they never free.
    if (launch.on_terminal) variables.emplace("LSAN_OPTIONS", "detect_leaks=0");
    for (const char* inherited :
         {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS", "LD_LIBRARY_PATH"})
        if (const char* value = std::getenv(inherited)) variables.emplace(inherited, value);
    std::vector<std::string> lines;
    lines.reserve(variables.size());
    for (const auto& [name, value] : variables)
        lines.push_back(std::string(name).append("=").append(value));
    return lines;
}

[[noreturn]] void become(const Launch& launch, const std::array<int, 3>& streams, char** arguments,
                         char** environment) {
    setsid();
    if (launch.on_terminal) ioctl(streams[0], TIOCSCTTY, 0);
    for (int stream = 0; stream < 3; ++stream)
        dup2(streams[stream], stream);
    std::signal(SIGHUP, launch.ignoring_hangup ? SIG_IGN : SIG_DFL);
    // A shell starts its background jobs with Ctrl-C ignored, and the tests may be one.
    for (const int number : {SIGINT, SIGQUIT, SIGTSTP})
        std::signal(number, SIG_DFL);
    if (launch.blocking_signals) {
        sigset_t all{};
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, nullptr);
    }
    if (launch.memory_limit) {
        const rlimit limit{*launch.memory_limit, *launch.memory_limit};
        setrlimit(RLIMIT_AS, &limit);
    }
    if (launch.file_size_limit) {
        const rlimit limit{*launch.file_size_limit, *launch.file_size_limit};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    // Opened first, since the build folder may be closed to other users. It stays open, or a
    // script's shell could not read it.
    const int program = open(arguments[0], O_RDONLY);
    if (launch.unprivileged && geteuid() == 0 && setuid(nobody) != 0) _exit(EXIT_FAILURE);
    fexecve(program, arguments, environment);
    _exit(127);
}

} // namespace

Child::Child(const Launch& launch) {
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 3> streams{};
    if (launch.on_terminal) {
        output_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        if (output_ < 0 || grantpt(output_) != 0 || unlockpt(output_) != 0)
            throw std::runtime_error("no pseudo-terminal");
        input_ = fcntl(output_, F_DUPFD_CLOEXEC, 0);
        terminal_ = open(ptsname(output_), O_RDWR | O_NOCTTY | O_CLOEXEC);
        streams.fill(terminal_);
        resize(80, 24);
    } else {
        const std::array ours{&input_, &output_, &errors_};
        for (std::size_t stream = 0; stream < 3; ++stream) {
            std::array<int, 2> ends{};
            if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
            streams[stream] = ends[stream == 0 ? 0 : 1];
            *ours[stream] = ends[stream == 0 ? 1 : 0];
        }
    }
    fcntl(input_, F_SETFL, O_NONBLOCK);
    std::vector<std::string> words = launch.arguments;
    words.insert(words.begin(), launch.program.empty() ? GAME_BINARY : launch.program);
    std::vector<std::string> variables = environment_for(launch);
    std::vector<char*> arguments = pointers_to(words);
    std::vector<char*> environment = pointers_to(variables);
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot fork");
    if (id_ == 0) become(launch, streams, arguments.data(), environment.data());
    if (!launch.on_terminal)
        for (int& stream : streams)
            close_descriptor(stream);
}

Child::~Child() {
    if (!status_) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
    for (int* descriptor : {&input_, &output_, &errors_, &terminal_})
        close_descriptor(*descriptor);
}

bool Child::read_some(std::chrono::microseconds longest) {
    std::array<pollfd, 2> sources{{{output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
    const timespec timeout{static_cast<time_t>(longest.count() / 1'000'000),
                           static_cast<long>(longest.count() % 1'000'000 * 1000)};
    if (ppoll(sources.data(), sources.size(), &timeout, nullptr) <= 0) return false;
    const bool is_output = sources[0].revents != 0;
    std::array<char, 16'384> block{};
    const ssize_t count = ::read(is_output ? output_ : errors_, block.data(), block.size());
    if (count > 0)
        (is_output ? output : errors).append(block.data(), static_cast<std::size_t>(count));
    else
        close_descriptor(is_output ? output_ : errors_);
    return true;
}

void Child::send(std::string_view bytes) {
    const auto deadline = Clock::now() + longest_wait;
    while (!bytes.empty()) {
        if (Clock::now() > deadline) throw std::runtime_error("the process takes no input");
        const ssize_t count = write(input_, bytes.data(), bytes.size());
        if (count > 0)
            bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno == EAGAIN)
            read_some(short_wait);
        else
            return;
    }
}

void Child::close_input() {
    close_descriptor(input_);
}

void Child::wait_for(std::string_view words) {
    const auto deadline = Clock::now() + longest_wait;
    while (output.find(words, searched_) == std::string::npos) {
        if (output_ < 0 || Clock::now() > deadline)
            throw std::runtime_error("never saw '" + std::string(words) +
                                     "' in: " + output.substr(searched_) + errors);
        read_some(short_wait);
    }
    searched_ = output.find(words, searched_) + words.size();
}

void Child::signal(int number) const {
    kill(id_, number);
}

void Child::resize(int columns, int rows) const {
    const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0,
                       0};
    ioctl(terminal_, TIOCSWINSZ, &size);
}

void Child::close_terminal() {
    close_descriptor(input_);
    close_descriptor(output_);
}

void Child::stop_reading() const {
    tcflow(terminal_, TCOOFF);
}

bool Child::terminal_echoes() const {
    termios modes{};
    return tcgetattr(output_, &modes) == 0 && (modes.c_lflag & ECHO) != 0 &&
           (modes.c_lflag & ICANON) != 0;
}

int Child::finish() {
    const auto deadline = Clock::now() + longest_wait;
    int status = 0;
    while (waitpid(id_, &status, WNOHANG) == 0) {
        if (Clock::now() > deadline)
            throw std::runtime_error("the process did not end: " + output + errors);
        read_some(short_wait);
    }
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    while (read_some(short_wait)) {
    }
    return *status_;
}

} // namespace testing
