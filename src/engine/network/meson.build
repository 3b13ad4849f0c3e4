sources = files(
  'catalogue.cpp',
  'chance.cpp',
  'downgrade.cpp',
  'layer.cpp',
  'network_judge.cpp',
  'packed.cpp',
  'risk_search.cpp',
)
needs = [game_dep, os_dep, weights_dep]
engine_network_dep = declare_dependency(
  link_with: static_library('engine_network', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
