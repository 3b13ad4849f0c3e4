sources = files(
  'exact_judge.cpp',
  'small_board.cpp',
  'solution_file.cpp',
  'solutions.cpp',
  'solver.cpp',
)
needs = [game_dep, os_dep]
engine_exact_dep = declare_dependency(
  link_with: static_library('engine_exact', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
