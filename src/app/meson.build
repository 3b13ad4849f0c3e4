sources = files(
  'desk.cpp',
  'folders.cpp',
  'preferences.cpp',
  'records.cpp',
  'roster.cpp',
  'session.cpp',
  'settings.cpp',
)
needs = [store_dep, engine_review_dep]
app_dep = declare_dependency(
  link_with: static_library('app', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
