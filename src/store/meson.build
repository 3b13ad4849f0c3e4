sources = files(
  'config_file.cpp',
  'database.cpp',
  'games.cpp',
  'listings.cpp',
  'players.cpp',
  'puzzles.cpp',
  'salvage.cpp',
  'schema.cpp',
  'store.cpp',
)
needs = [game_formats_dep, os_dep, sqlite_dep, sodium_dep]
store_dep = declare_dependency(
  link_with: static_library('store', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
