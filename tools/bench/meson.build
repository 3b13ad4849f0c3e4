executable(
  '2048-bench',
  [
    'calibration.cpp',
    'engine_figures.cpp',
    'late_game.cpp',
    'main.cpp',
    'store_figures.cpp',
    'terminal_figures.cpp',
    child_source,
  ],
  include_directories: test_includes,
  dependencies: cli_dep,
  build_by_default: false,
)
