sources = files(
  'console_rules.cpp',
  'full_screen.cpp',
  'key_decoder.cpp',
  'loop.cpp',
  'report.cpp',
  'terminal.cpp',
  'terminal_names.cpp',
)
sources += windows ? files('pdcurses_backend.cpp') : files('ncurses_backend.cpp', 'ncurses_keys.cpp')
needs = [ui_dep, curses_dep]
