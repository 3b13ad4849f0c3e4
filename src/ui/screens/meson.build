sources = files(
  'help.cpp',
  'history.cpp',
  'key_bindings.cpp',
  'ladder_picker.cpp',
  'leaderboards.cpp',
  'main_menu.cpp',
  'new_game.cpp',
  'play.cpp',
  'players.cpp',
  'replay.cpp',
  'review.cpp',
  'rule_items.cpp',
  'settings.cpp',
  'statistics.cpp',
  'welcome.cpp',
)
needs = [ui_board_dep]
ui_screens_dep = declare_dependency(
  link_with: static_library('ui_screens', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
