sources = files(
  'config_file.cpp',
  'database.cpp',
  'games.cpp',
  'listings.cpp',
  'players.cpp',
  'practice.cpp',
  'salvage.cpp',
  'schema.cpp',
  'side_files.cpp',
  'store.cpp',
)
needs = [game_dep, sqlite_dep]
