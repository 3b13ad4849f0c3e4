# Each layer is a library, and may use only those before it. Its meson.build sets `sources` and `needs`.
foreach layer : ['core', 'os', 'text', 'game', 'engine', 'coach', 'store', 'app', 'ui', 'term', 'cli']
  subdir(layer)
  # The engine's files are compiled apart, so that what is inlined in its search depends on that file alone.
  options = layer == 'engine' ? ['unity=off'] : []
  # These layers are most of the code and wait for keys, so their size counts for more than their speed.
  small = layer in ['app', 'ui', 'cli'] and get_option('optimization') in ['2', 'plain'] and not windows
  library = static_library(layer, sources, include_directories: includes, dependencies: needs,
    cpp_args: small ? ['-Os'] : [], override_options: options)
  set_variable(layer + '_dep', declare_dependency(link_with: library, include_directories: includes, dependencies: needs))
endforeach
