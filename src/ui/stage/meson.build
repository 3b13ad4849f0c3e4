sources = files(
  'assistant.cpp',
  'context.cpp',
  'labels.cpp',
  'screen_stack.cpp',
  'settings.cpp',
  'sounds.cpp',
)
needs = [ui_draw_dep, store_dep, engine_review_dep]
ui_stage_dep = declare_dependency(
  link_with: static_library('ui_stage', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
