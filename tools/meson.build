training_dep = declare_dependency(
  link_with: static_library('training', 'train/plan.cpp', build_by_default: false),
  include_directories: include_directories('.'),
  dependencies: engine_dep,
)
executable(
  '2048-train',
  'train/main.cpp',
  dependencies: training_dep,
  # They let loops of square roots use vectors, and change no result.
  cpp_args: cpp.get_supported_arguments('-O3', '-fno-math-errno', '-fno-trapping-math'),
  build_by_default: false,
)
