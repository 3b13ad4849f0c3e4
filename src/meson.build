# Each layer is a library, and may use only those before it. Its meson.build sets `sources` and `needs`.
foreach layer : ['core', 'os', 'text', 'game', 'engine', 'store', 'app', 'ui', 'term', 'cli']
  subdir(layer)
  library = static_library(layer, sources, include_directories: includes, dependencies: needs)
  set_variable(layer + '_dep', declare_dependency(link_with: library, include_directories: includes, dependencies: needs))
endforeach
