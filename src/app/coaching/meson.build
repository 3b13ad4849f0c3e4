sources = files(
  'adviser.cpp',
  'assistant.cpp',
  'lessons.cpp',
  'reasons.cpp',
  'review_job.cpp',
  'sandbox.cpp',
  'verdict.cpp',
)
needs = [app_words_dep]
app_coaching_dep = declare_dependency(
  link_with: static_library('app_coaching', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
