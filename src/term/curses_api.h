#pragma once

#include "ui/draw/style.h"

#ifndef _WIN32
// Without this, curses defines macros called move, erase and clear.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#else
#define PDC_NCMOUSE
#define PDC_FORCE_UTF8
// Each header defines PDC_WIDE again, and the two definitions must agree. The first is MSYS2's.
#if __has_include(<pdcurses.h>)
#define PDC_WIDE 1
#include <pdcurses.h>
#else
#define PDC_WIDE
#include <curses.h>
#endif
#endif

namespace term {

inline attr_t attributes_of(const ui::Style& style) {
    return (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL) |
           (style.underline ? A_UNDERLINE : A_NORMAL);
}

} // namespace term
