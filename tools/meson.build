training_dep = declare_dependency(
  link_with: static_library('training', 'train/plan.cpp', dependencies: coach_dep, build_by_default: false),
  include_directories: include_directories('.'),
  dependencies: coach_dep,
)
executable(
  '2048-train',
  'train/main.cpp',
  dependencies: training_dep,
  # They let loops of square roots use vectors, and change no result.
  cpp_args: cpp.get_supported_arguments('-O3', '-fno-math-errno', '-fno-trapping-math'),
  build_by_default: false,
)

# A cross build without a way to run programs goes without completions.
if not windows and meson.can_run_host_binaries()
  writer = executable('2048-completions', 'completions/main.cpp', dependencies: cli_dep)
  completions = [
    ['bash', '2048', get_option('datadir') / 'bash-completion/completions'],
    ['zsh', '_2048', get_option('zsh_completions')],
    ['fish', '2048.fish', get_option('datadir') / 'fish/vendor_completions.d'],
  ]
  foreach shell : completions
    installed += custom_target(output: shell[1], command: [writer, shell[0]], capture: true, install: true, install_dir: shell[2])
  endforeach
endif
