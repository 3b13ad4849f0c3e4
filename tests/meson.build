test_paths = configure_file(
  output: 'test_paths.h',
  configuration: {
    'SOURCE_FOLDER': '"@0@"'.format(meson.project_source_root()),
    'GAME_BINARY': '"@0@"'.format(game.full_path()),
    'SANITIZED': get_option('b_sanitize') == 'none' ? 'false' : 'true',
  },
)
test_includes = include_directories('.', '../tools')

test_sources = files(
  'core_test.cpp',
  'engine_test.cpp',
  'formats_test.cpp',
  'game_test.cpp',
  'look_test.cpp',
  'menu_screens_test.cpp',
  'play_screen_test.cpp',
  'players_test.cpp',
  'project_test.cpp',
  'random_input_test.cpp',
  'session_test.cpp',
  'settings_test.cpp',
  'sound_test.cpp',
  'store_test.cpp',
  'text_test.cpp',
  'support/driver.cpp',
  'support/helpers.cpp',
)

# The tests and benchmarks of the real binary use Linux's process calls.
child_source = files('support/child.cpp')
if host_machine.system() == 'linux'
  test_sources += child_source + files('process/commands_test.cpp', 'process/faults_test.cpp', 'process/terminal_test.cpp')
endif

doctest = dependency('doctest', required: false)
if doctest.found() or cpp.has_header('doctest/doctest.h', args: library_headers, required: get_option('tests'))
  runner = static_library('runner', 'main.cpp', dependencies: doctest, build_by_default: false, override_options: ['optimization=0'])
  tests = executable(
    '2048-tests',
    test_sources,
    include_directories: test_includes,
    dependencies: [everything, doctest],
    link_with: training,
    link_whole: runner,
    # Optimising the tests themselves would take longer than running them.
    cpp_args: ['-O0', '-U_FORTIFY_SOURCE'],
    build_by_default: false,
  )
  test('doctest', tests, depends: game, timeout: 1200)
endif

if get_option('fuzzers')
  executable('2048-fuzz', 'fuzz/parsers.cpp', dependencies: everything, link_args: '-fsanitize=fuzzer')
endif
