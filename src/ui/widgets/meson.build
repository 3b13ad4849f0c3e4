sources = files(
  'choice.cpp',
  'game_table.cpp',
  'key_hints.cpp',
  'list.cpp',
  'menu_screen.cpp',
  'prompt.cpp',
  'sheet_screen.cpp',
  'widgets.cpp',
)
needs = [ui_stage_dep]
ui_widgets_dep = declare_dependency(
  link_with: static_library('ui_widgets', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
