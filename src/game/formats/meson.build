sources = files(
  'game_file.cpp',
  'record.cpp',
  'verse.cpp',
)
needs = [game_dep]
game_formats_dep = declare_dependency(
  link_with: static_library('game_formats', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
