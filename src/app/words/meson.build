sources = files(
  'coach_words.cpp',
  'game_table.cpp',
  'labels.cpp',
  'narration.cpp',
)
needs = [app_dep]
app_words_dep = declare_dependency(
  link_with: static_library('app_words', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
