sources = files(
  'dates.cpp',
  'encoding.cpp',
  'json.cpp',
  'languages.cpp',
  'lines.cpp',
  'numbers.cpp',
  'translate.cpp',
  'unicode.cpp',
  'width.cpp',
)
needs = [os_dep, catalogues_dep]
text_dep = declare_dependency(
  link_with: static_library('text', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
