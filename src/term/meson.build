sources = files(
  'console_rules.cpp',
  'full_screen.cpp',
  'key_decoder.cpp',
  'loop.cpp',
  'report.cpp',
  'terminal.cpp',
  'terminal_names.cpp',
)
if windows
  sources += files(
    'pdcurses_backend.cpp',
  )
else
  sources += files(
    'ncurses_backend.cpp',
    'ncurses_keys.cpp',
  )
endif
needs = [ui_dep, curses_dep]
term_dep = declare_dependency(
  link_with: static_library('term', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
