sources = files(
  'command_line.cpp',
  'commands.cpp',
  'engine_commands.cpp',
  'game_commands.cpp',
  'invocation.cpp',
  'line_mode.cpp',
  'option_table.cpp',
  'output.cpp',
  'screen_mode.cpp',
)
needs = [term_dep]
cli_dep = declare_dependency(
  link_with: static_library('cli', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
