#pragma once

// Without these, curses defines macros called move, erase and clear.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#define PDC_WIDE
#define PDC_NCMOUSE

#include <curses.h>
