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
