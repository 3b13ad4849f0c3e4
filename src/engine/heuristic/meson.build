sources = files(
  'expectimax.cpp',
  'heuristic_judge.cpp',
  'tidiness.cpp',
)
needs = [game_dep, os_dep]
engine_heuristic_dep = declare_dependency(
  link_with: static_library('engine_heuristic', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
