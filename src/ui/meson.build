sources = files(
  'interface.cpp',
  'routing.cpp',
)
needs = [ui_screens_dep]
ui_dep = declare_dependency(
  link_with: static_library('ui', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
