sources = files(
  'board.cpp',
  'slide.cpp',
  'spawn.cpp',
)
needs = []
core_dep = declare_dependency(
  link_with: static_library('core', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
