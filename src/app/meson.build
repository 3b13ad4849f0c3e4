sources = files(
  'desk.cpp',
  'exports.cpp',
  'folders.cpp',
  'names.cpp',
  'preferences.cpp',
  'puzzles.cpp',
  'records.cpp',
  'roster.cpp',
  'saver.cpp',
  'session.cpp',
  'settings.cpp',
)
needs = [store_dep, engine_review_dep]
app_dep = declare_dependency(
  link_with: static_library('app', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
