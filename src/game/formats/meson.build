sources = files(
  'game_file.cpp',
  'next.cpp',
  'record.cpp',
  'verse.cpp',
)
needs = [game_dep, sodium_dep]
game_formats_dep = declare_dependency(
  link_with: static_library('game_formats', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
