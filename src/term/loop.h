#pragma once

#include "term/terminal.h"
#include "ui/interface.h"

namespace term {

// The program's one loop: wait, hand events to the interface, show its canvas. Ends when the last
// screen closes, a signal asks for it or the terminal goes away.
void run_loop(Terminal& terminal, ui::Interface& interface);

} // namespace term
