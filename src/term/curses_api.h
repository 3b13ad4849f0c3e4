#pragma once

#ifdef _WIN32
#define PDC_WIDE
#define PDC_NCMOUSE
#else
// Without this, curses defines macros called move, erase and clear.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#endif

#include <curses.h>
