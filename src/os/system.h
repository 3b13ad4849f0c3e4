#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace os {

// The command line as UTF-8, with the standard streams made ready for UTF-8 and raw bytes.
std::vector<std::string> start_process(int argc, char** argv);

// An empty variable counts as unset.
std::optional<std::string> environment(const char* name);

std::uint64_t entropy();
double cpu_seconds();

inline std::chrono::sys_seconds now() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

inline std::chrono::milliseconds steady_now() {
    return std::chrono::floor<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

// The moment shifted so that it reads as local time.
std::chrono::sys_seconds local_time(std::chrono::sys_seconds moment);

struct Locale {
    bool unicode = false;                 // the terminal takes UTF-8
    std::vector<std::string> languages{}; // such as "zh_CN.UTF-8", the most wanted first
};

// Adopts the user's character set, and reports what it allows. With no locale named at all, a
// player who asks for a translation is taken to have a terminal that shows it.
Locale adopt_locale(bool translation_requested);

bool input_is_terminal();
bool output_is_terminal();
bool errors_go_to_terminal();

#ifdef _WIN32
// Text and escape codes, to the screen that PDCurses has put up, which is not standard output.
void write_to_console(std::string_view text);
#endif

// Reads a line from the terminal without showing it.
std::optional<std::string> ask_secret(std::string_view prompt);

} // namespace os
