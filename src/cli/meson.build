sources = files(
  'arguments.cpp',
  'command_line.cpp',
  'engine_commands.cpp',
  'game_commands.cpp',
  'line_mode.cpp',
  'line_reader.cpp',
  'option_table.cpp',
  'output.cpp',
  'play_commands.cpp',
  'replies.cpp',
  'run.cpp',
)
needs = [term_dep]
cli_dep = declare_dependency(
  link_with: static_library('cli', sources, include_directories: includes, dependencies: needs),
  include_directories: includes,
  dependencies: needs,
)
