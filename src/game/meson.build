sources = files(
  'board_text.cpp',
  'game.cpp',
  'notation.cpp',
  'setup.cpp',
)
needs = [core_dep, text_dep]
game_dep = declare_dependency(
  link_with: static_library('game', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
