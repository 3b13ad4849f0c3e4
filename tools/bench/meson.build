executable(
  '2048-bench',
  [
    'calibration.cpp',
    'engine_figures.cpp',
    'late_game.cpp',
    'main.cpp',
    'personal_figures.cpp',
    'review_figures.cpp',
    'scripted_players.cpp',
    'store_figures.cpp',
    'terminal_figures.cpp',
    'true_gain.cpp',
    child_source,
  ],
  include_directories: test_includes,
  dependencies: [cli_dep, training_dep],
  build_by_default: false,
)
