#include "os/system.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <langinfo.h>
#include <sstream>
#include <sys/random.h>
#include <system_error>
#include <termios.h>
#include <unistd.h>

namespace os {
namespace {

std::optional<std::string> locale_name(const char* category) {
    for (const char* variable : {"LC_ALL", category, "LANG"})
        if (auto name = environment(variable)) return name;
    return std::nullopt;
}

// A Mac names the encoding alone, and ssh passes that on.
bool names_utf8(std::string name) {
    std::erase(name, '-');
    return name.find("UTF8") != std::string::npos || name.find("utf8") != std::string::npos;
}

} // namespace

std::vector<std::string> start_process(int argc, char** argv) {
    // A file-size limit should fail a write, as a full disk does, and not end the game.
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::uint64_t entropy() {
    std::uint64_t value = 0;
    if (getentropy(&value, sizeof value) != 0)
        throw std::system_error(errno, std::generic_category());
    return value;
}

// clock() wraps after 36 minutes on 32-bit systems.
double cpu_seconds() {
    timespec used{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::chrono::sys_seconds local_time(std::chrono::sys_seconds moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm local{};
    return localtime_r(&seconds, &local) != nullptr ? moment + std::chrono::seconds(local.tm_gmtoff)
                                                    : moment;
}

Locale adopt_locale(bool translation_requested) {
    const std::optional<std::string> characters = locale_name("LC_CTYPE");
    const bool installed = std::setlocale(LC_CTYPE, "") != nullptr;
    const std::string messages = locale_name("LC_MESSAGES").value_or("C");
    const bool plain = messages == "C" || messages.starts_with("C.") || messages == "POSIX";
    Locale locale;
    std::istringstream wanted(plain ? "" : environment("LANGUAGE").value_or("") + ":" + messages);
    for (std::string language; std::getline(wanted, language, ':');)
        locale.languages.push_back(language);

    if (characters ? !installed && names_utf8(*characters) : translation_requested)
        for (const char* stand_in : {"C.UTF-8", "en_US.UTF-8"})
            if (std::setlocale(LC_CTYPE, stand_in) != nullptr) break;
    locale.unicode = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
    return locale;
}

bool input_is_terminal() {
    return isatty(STDIN_FILENO) != 0;
}

bool output_is_terminal() {
    return isatty(STDOUT_FILENO) != 0;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::optional<std::string> ask_secret(std::string_view prompt) {
    termios shown{};
    if (tcgetattr(STDIN_FILENO, &shown) != 0) return std::nullopt;
    // Ctrl-C ends the line instead of the process, so that echo always comes back.
    termios hidden = shown;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO | ISIG);
    hidden.c_cc[VEOL] = shown.c_cc[VINTR];
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    std::fwrite(prompt.data(), 1, prompt.size(), stderr);
    std::array<char, 1024> typed{};
    const ssize_t length = read(STDIN_FILENO, typed.data(), typed.size());
    tcsetattr(STDIN_FILENO, TCSANOW, &shown);
    std::fputc('\n', stderr);
    if (length <= 0 || typed[static_cast<std::size_t>(length - 1)] != '\n') return std::nullopt;
    return std::string(typed.data(), static_cast<std::size_t>(length - 1));
}

} // namespace os
