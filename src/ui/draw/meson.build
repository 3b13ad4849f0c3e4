sources = files(
  'canvas.cpp',
  'digits.cpp',
  'palettes.cpp',
  'style.cpp',
  'theme.cpp',
)
needs = [ui_input_dep]
ui_draw_dep = declare_dependency(
  link_with: static_library('ui_draw', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
