#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace os {

enum class Signal : std::uint8_t { quit, suspend, resumed, resized };

// From here on, signals only set flags, for take_signal. Line mode leaves Ctrl-Z to the system.
enum class Catch : std::uint8_t { all, only_quit };
void catch_signals(Catch which);
std::optional<Signal> take_signal();

// Stops the process as Ctrl-Z does, and returns when it is resumed.
void suspend_process();

enum class Wait : std::uint8_t { input, nothing, input_closed };

// Any thread may call it. It ends the present wait of either kind, or else the next one.
void wake_up();

// Sleeps until wake_up or a signal.
void wait_for_wake_up();

// The same, but also until there is input or the time is up.
Wait wait_for_input(std::optional<std::chrono::milliseconds> longest);

#ifndef _WIN32
// What has arrived at the terminal, without waiting.
std::string read_waiting_input();
#endif

// Waits for some of standard input, whatever that is. Empty at its end, and on a signal to quit.
std::string read_input();

// After standard input has delivered a file, takes keys from the terminal instead.
bool reattach_input_to_terminal();

} // namespace os
