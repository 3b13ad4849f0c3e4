#pragma once

#include "app/preferences.h"
#include "app/program.h"

namespace term {

// Throws a text::Error that points to line mode if the output is a pipe or a file.
void require_terminal_output();

// What the full screen shows first.
struct FirstScreen {
    std::function<void()> launch{}; // opens a game; if it fails, the menu says why
    std::optional<game::Record> replay{};
    std::string replay_note{};
};

// What is printed in the shell afterwards.
struct ExitReport {
    std::vector<std::string> warnings;
    std::optional<std::string> result;
};

// Returns when the player has left, and the terminal is as it was.
ExitReport run_full_screen(app::Preferences& preferences, app::Program& program, FirstScreen first);

} // namespace term
