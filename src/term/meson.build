sources = files(
  'console_rules.cpp',
  'full_screen.cpp',
  'key_decoder.cpp',
  'loop.cpp',
  'report.cpp',
  'terminal.cpp',
  'terminal_names.cpp',
)
needs = [ui_dep, curses_dep, sodium_dep]
if windows
  sources += files('pdcurses_backend.cpp')
else
  sources += files('ncurses_backend.cpp', 'ncurses_keys.cpp')
  needs += terminfo_dep
endif
