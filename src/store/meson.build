sources = files(
  'backup.cpp',
  'config_file.cpp',
  'database.cpp',
  'files.cpp',
  'games.cpp',
  'listings.cpp',
  'log.cpp',
  'merge.cpp',
  'players.cpp',
  'practice.cpp',
  'repair.cpp',
  'row_copier.cpp',
  'salvage.cpp',
  'same_game.cpp',
  'schema.cpp',
  'store.cpp',
)
needs = [game_dep, sqlite_dep]
