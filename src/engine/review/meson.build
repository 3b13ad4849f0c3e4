sources = files(
  'review.cpp',
)
needs = [engine_dep]
engine_review_dep = declare_dependency(
  link_with: static_library('engine_review', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
