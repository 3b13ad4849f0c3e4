#include "os/system.h"

#include "os/windows/wide.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fcntl.h>
#include <io.h>
#include <system_error>

#include <bcrypt.h>
#include <shellapi.h>

namespace os {
namespace {

bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
    for (std::FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
    static const UINT shell_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(shell_code_page); });

    // argv is in the ANSI code page, which loses most of Unicode.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index)
        arguments.push_back(narrow(wide[index]));
    LocalFree(wide);
    return arguments;
}

std::optional<std::string> environment(const char* name) {
    const wchar_t* value = _wgetenv(widen(name).c_str());
    return value != nullptr && *value != L'\0' ? std::optional(narrow(value)) : std::nullopt;
}

std::uint64_t entropy() {
    std::uint64_t value = 0;
    if (BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&value), sizeof value,
                        BCRYPT_USE_SYSTEM_PREFERRED_RNG) < 0)
        throw std::system_error(std::make_error_code(std::errc::io_error));
    return value;
}

// clock() measures wall time here.
double cpu_seconds() {
    FILETIME created{};
    FILETIME exited{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    const auto seconds = [](FILETIME time) {
        return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) / 1e7;
    };
    return seconds(kernel) + seconds(user);
}

std::chrono::sys_seconds local_time(std::chrono::sys_seconds moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm local{};
    return localtime_s(&local, &seconds) == 0
               ? std::chrono::sys_seconds(std::chrono::seconds(_mkgmtime(&local)))
               : moment;
}

Locale adopt_locale(bool /*translation_requested*/) {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), static_cast<int>(name.size()), 0);
    std::string language = narrow(name.data());
    std::ranges::replace(language, '-', '_');
    return {true, {language}};
}

bool input_is_terminal() {
    return is_console(STD_INPUT_HANDLE);
}

bool output_is_terminal() {
    return is_console(STD_OUTPUT_HANDLE);
}

bool errors_go_to_terminal() {
    return is_console(STD_ERROR_HANDLE);
}

void write_to_console(std::string_view text) {
    if (text.empty()) return;
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    const std::wstring wide = widen(text);
    // PDCurses keeps escape codes turned off, except while it writes its own.
    DWORD mode = 0;
    GetConsoleMode(screen, &mode);
    SetConsoleMode(screen, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    DWORD written = 0;
    WriteConsoleW(screen, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
    SetConsoleMode(screen, mode);
    CloseHandle(screen);
}

std::optional<std::string> ask_secret(std::string_view prompt) {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD shown = 0;
    if (GetConsoleMode(console, &shown) == 0) return std::nullopt;
    std::fwrite(prompt.data(), 1, prompt.size(), stderr);
    SetConsoleMode(console, ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT);
    std::array<wchar_t, 1024> typed{};
    DWORD length = 0;
    ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &length, nullptr);
    SetConsoleMode(console, shown);
    std::fputc('\n', stderr);
    if (length == 0) return std::nullopt;
    const std::wstring line(typed.data(), length);
    return narrow(line.substr(0, line.find_first_of(L"\r\n")));
}

} // namespace os
