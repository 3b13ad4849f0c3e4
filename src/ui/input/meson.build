sources = files(
  'actions.cpp',
  'bindings.cpp',
  'keymap.cpp',
  'keys.cpp',
)
needs = [app_coaching_dep]
ui_input_dep = declare_dependency(
  link_with: static_library('ui_input', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
