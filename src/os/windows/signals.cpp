#include "os/signals.h"

#include <array>
#include <atomic>

#include <windows.h>

namespace os {
namespace {

std::atomic<bool> quit_requested = false;

HANDLE wake_event() {
    static HANDLE only = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    return only;
}

BOOL WINAPI note_console_event(DWORD kind) {
    quit_requested = true;
    wake_up();
    // Returning from a close ends the process, so give the game time to leave by itself.
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) Sleep(3000);
    return TRUE;
}

} // namespace

void catch_signals(Catch /*which*/) {
    SetConsoleCtrlHandler(note_console_event, TRUE);
}

std::optional<Signal> take_signal() {
    return quit_requested.exchange(false) ? std::optional(Signal::quit) : std::nullopt;
}

// Windows has no job control, and take_signal never asks for it.
void suspend_process() {}

void wake_up() {
    SetEvent(wake_event());
}

void wait_for_wake_up() {
    WaitForSingleObject(wake_event(), INFINITE);
}

Wait wait_for_input(std::optional<std::chrono::milliseconds> longest) {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    // Peeking finds a console that has gone, and Wine delivers no key until it has been done once.
    INPUT_RECORD first{};
    DWORD count = 0;
    if (PeekConsoleInputW(console, &first, 1, &count) == 0) return Wait::input_closed;
    if (count > 0) return Wait::input;
    const std::array handles{console, wake_event()};
    const DWORD woken_by = WaitForMultipleObjects(
        2, handles.data(), FALSE, longest ? static_cast<DWORD>(longest->count()) : INFINITE);
    if (woken_by == WAIT_FAILED) return Wait::input_closed;
    return woken_by == WAIT_OBJECT_0 ? Wait::input : Wait::nothing;
}

// Ctrl-C ends a console's read by itself.
std::string read_input() {
    std::array<char, 4096> block{};
    DWORD count = 0;
    const bool read = ReadFile(GetStdHandle(STD_INPUT_HANDLE), block.data(),
                               static_cast<DWORD>(block.size()), &count, nullptr) != 0;
    return read && !quit_requested ? std::string(block.data(), count) : "";
}

bool reattach_input_to_terminal() {
    HANDLE console =
        CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    return console != INVALID_HANDLE_VALUE && SetStdHandle(STD_INPUT_HANDLE, console) != 0;
}

} // namespace os
