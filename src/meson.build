# Each layer is a library, and may use only those before it. Its meson.build sets `sources` and `needs`.
foreach layer : ['core', 'os', 'text', 'game', 'engine', 'coach', 'store', 'app', 'ui', 'term', 'cli']
  subdir(layer)
  # The engine's files are compiled apart, so that what is inlined in its search depends on that file alone.
  options = layer == 'engine' ? ['unity=off'] : []
  library = static_library(layer, sources, include_directories: includes, dependencies: needs, override_options: options)
  set_variable(layer + '_dep', declare_dependency(link_with: library, include_directories: includes, dependencies: needs))
endforeach
