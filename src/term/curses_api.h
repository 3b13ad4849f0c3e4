#pragma once

#include "ui/draw/style.h"

#ifdef _WIN32
// MSYS2's header defines it again, as 1.
#define PDC_WIDE 1
#define PDC_FORCE_UTF8 1
#define PDC_NCMOUSE
#else
// Without this, curses defines macros called move, erase and clear.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#endif

// MSYS2's name for it.
#if defined(_WIN32) && __has_include(<pdcurses.h>)
#include <pdcurses.h>
#else
#include <curses.h>
#endif

namespace term {

inline attr_t attributes_of(const ui::Style& style) {
    return (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL) |
           (style.underline ? A_UNDERLINE : A_NORMAL);
}

} // namespace term
