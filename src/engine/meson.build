sources = files(
  'bench.cpp',
  'coach.cpp',
  'parallel.cpp',
  'thinker.cpp',
)
needs = [engine_exact_dep, engine_network_dep, engine_heuristic_dep]
engine_dep = declare_dependency(
  link_with: static_library('engine', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
