sources = files(
  'screen_stack.cpp',
  'sounds.cpp',
  'stage.cpp',
)
needs = [ui_draw_dep]
ui_stage_dep = declare_dependency(
  link_with: static_library('ui_stage', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
