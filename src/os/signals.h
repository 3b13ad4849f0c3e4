#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace os {

enum class Signal : std::uint8_t { quit, suspend, resumed, resized };

// From here on, signals only set flags, for take_signal.
void catch_signals();
std::optional<Signal> take_signal();

// Stops the process as Ctrl-Z does, and returns when it is resumed.
void suspend_process();

enum class Wait : std::uint8_t { input, nothing, input_closed };

// Sleeps until there is input, a signal or the time is up.
Wait wait_for_input(std::optional<std::chrono::milliseconds> longest);

// After standard input has delivered a file, takes keys from the terminal instead.
bool reattach_input_to_terminal();

} // namespace os
