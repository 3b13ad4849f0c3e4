sources = files(
  'arguments.cpp',
  'backup_commands.cpp',
  'command_line.cpp',
  'engine_commands.cpp',
  'game_commands.cpp',
  'input_lines.cpp',
  'line_mode.cpp',
  'line_practice.cpp',
  'option_table.cpp',
  'output.cpp',
  'play_commands.cpp',
  'progress_command.cpp',
  'replies.cpp',
  'review_report.cpp',
  'run.cpp',
)
needs = [term_dep, json_dep]
