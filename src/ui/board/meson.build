sources = files(
  'board_layout.cpp',
  'board_page.cpp',
  'board_view.cpp',
  'confetti.cpp',
  'game_preview.cpp',
  'motion.cpp',
  'panel.cpp',
  'panel_view.cpp',
  'review_view.cpp',
)
needs = [ui_widgets_dep]
ui_board_dep = declare_dependency(
  link_with: static_library('ui_board', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
