sources = files(
  'actions.cpp',
  'keymap.cpp',
  'keys.cpp',
)
needs = [core_dep, text_dep]
ui_input_dep = declare_dependency(
  link_with: static_library('ui_input', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
