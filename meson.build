project('2048-curses', 'cpp',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['cpp_std=c++20', 'warning_level=2', 'buildtype=release', 'optimization=2', 'unity=on', 'unity_size=8'],
)

cpp = meson.get_compiler('cpp')
windows = host_machine.system() == 'windows'

# No fused multiply-add, so that training and solving give the same numbers on every processor.
add_project_arguments(
  cpp.get_supported_arguments('-Wpedantic', '-Wformat=2', '-Wnon-virtual-dtor', '-Wimplicit-fallthrough', '-ffp-contract=off'),
  language: 'cpp',
)

sources = files(
  'src/core/board.cpp',
  'src/core/slide.cpp',
  'src/core/spawn.cpp',
  'src/text/dates.cpp',
  'src/text/json.cpp',
  'src/text/lines.cpp',
  'src/text/numbers.cpp',
  'src/text/translate.cpp',
  'src/text/unicode.cpp',
  'src/text/width.cpp',
  'src/os/files.cpp',
  'src/os/large_buffer.cpp',
  'src/os/speaker.cpp',
  'src/game/game.cpp',
  'src/game/notation.cpp',
  'src/game/record.cpp',
  'src/game/record_format.cpp',
  'src/game/setup.cpp',
  'src/game/verse_format.cpp',
  'src/engine/bench.cpp',
  'src/engine/coach.cpp',
  'src/engine/downgrade.cpp',
  'src/engine/exact.cpp',
  'src/engine/general_model.cpp',
  'src/engine/network.cpp',
  'src/engine/network_model.cpp',
  'src/engine/packed.cpp',
  'src/engine/parallel.cpp',
  'src/engine/review.cpp',
  'src/engine/thinker.cpp',
  'src/store/config_file.cpp',
  'src/store/database.cpp',
  'src/store/games.cpp',
  'src/store/listings.cpp',
  'src/store/players.cpp',
  'src/store/schema.cpp',
  'src/store/session.cpp',
  'src/store/store.cpp',
  'src/ui/actions.cpp',
  'src/ui/app.cpp',
  'src/ui/assistant.cpp',
  'src/ui/board_layout.cpp',
  'src/ui/board_page.cpp',
  'src/ui/board_view.cpp',
  'src/ui/canvas.cpp',
  'src/ui/confetti.cpp',
  'src/ui/context.cpp',
  'src/ui/digits.cpp',
  'src/ui/game_table.cpp',
  'src/ui/key_hints.cpp',
  'src/ui/keymap.cpp',
  'src/ui/keys.cpp',
  'src/ui/labels.cpp',
  'src/ui/launch.cpp',
  'src/ui/list.cpp',
  'src/ui/menu_screen.cpp',
  'src/ui/motion.cpp',
  'src/ui/palettes.cpp',
  'src/ui/panel_view.cpp',
  'src/ui/review_view.cpp',
  'src/ui/screen_stack.cpp',
  'src/ui/settings.cpp',
  'src/ui/sheet_screen.cpp',
  'src/ui/sounds.cpp',
  'src/ui/style.cpp',
  'src/ui/theme.cpp',
  'src/ui/widgets.cpp',
  'src/ui/screens/choice.cpp',
  'src/ui/screens/help.cpp',
  'src/ui/screens/history.cpp',
  'src/ui/screens/key_bindings.cpp',
  'src/ui/screens/ladder_picker.cpp',
  'src/ui/screens/leaderboards.cpp',
  'src/ui/screens/main_menu.cpp',
  'src/ui/screens/new_game.cpp',
  'src/ui/screens/play.cpp',
  'src/ui/screens/players.cpp',
  'src/ui/screens/prompt.cpp',
  'src/ui/screens/replay.cpp',
  'src/ui/screens/review.cpp',
  'src/ui/screens/rule_items.cpp',
  'src/ui/screens/settings.cpp',
  'src/ui/screens/statistics.cpp',
  'src/ui/screens/welcome.cpp',
  'src/term/batches.cpp',
  'src/term/input.cpp',
  'src/term/loop.cpp',
  'src/term/terminal.cpp',
  'src/cli/command_line.cpp',
  'src/cli/commands.cpp',
  'src/cli/engine_commands.cpp',
  'src/cli/game_commands.cpp',
  'src/cli/invocation.cpp',
  'src/cli/line_mode.cpp',
  'src/cli/option_table.cpp',
  'src/cli/output.cpp',
  'src/cli/screen_mode.cpp',
)

dependencies = [dependency('threads')]
if windows
  sources += files(
    'src/os/windows/files.cpp',
    'src/os/windows/signals.cpp',
    'src/os/windows/sound.cpp',
    'src/os/windows/system.cpp',
    'src/term/pdcurses_backend.cpp',
  )
  add_project_arguments('-DNOMINMAX', '-DWIN32_LEAN_AND_MEAN', language: 'cpp')
  add_project_link_arguments('-static', language: 'cpp')
  dependencies += [cpp.find_library('winmm'), cpp.find_library('bcrypt')]
else
  sources += files(
    'src/os/posix/files.cpp',
    'src/os/posix/signals.cpp',
    'src/os/posix/sound.cpp',
    'src/os/posix/system.cpp',
    'src/term/ncurses_backend.cpp',
    'src/term/ncurses_keys.cpp',
  )
endif

libraries = get_option('windows_libraries')
library_headers = libraries == '' ? [] : ['-isystem', libraries / 'include']
if libraries != ''
  add_project_arguments(library_headers, '-DPDC_DLL_BUILD', language: 'cpp')
  foreach name : ['pdcurses', 'sqlite3', 'libsodium']
    dependencies += cpp.find_library(name, dirs: libraries / 'lib')
  endforeach
else
  # Named in full, because meson's generic 'curses' can pick the narrow library.
  curses = windows ? cpp.find_library('pdcurses') : dependency('ncursesw')
  dependencies += [curses, dependency('sqlite3', version: '>= 3.24'), dependency('libsodium')]
endif

sources += configure_file(output: 'version.h', configuration: {'PROJECT_VERSION': '"@0@"'.format(meson.project_version())})

catalogue = custom_target(
  input: 'po/zh_CN.po',
  output: 'zh_CN.mo',
  command: [find_program('msgfmt'), '--check', '--endianness=little', '--no-hash', '--output-file=@OUTPUT@', '@INPUT@'],
)
embedded = []
foreach function, file : {'embedded_chinese': catalogue, 'embedded_network': 'data/network.bin'}
  embedded += custom_target(
    input: file,
    output: function + '.cpp',
    command: [find_program('sh'), files('tools/embed'), function, '@INPUT@'],
    capture: true,
  )
endforeach

includes = include_directories('.', 'src')
everything = declare_dependency(
  link_with: [
    static_library('2048', sources, include_directories: includes, dependencies: dependencies),
    # Link-time optimisation would lose sight of the data's assembler labels.
    static_library('embedded', embedded, cpp_args: '-fno-lto', override_options: ['unity=off']),
  ],
  include_directories: includes,
  dependencies: dependencies,
)

game = executable('2048', 'src/main.cpp', dependencies: everything, install: true)

if not windows
  data = get_option('datadir')
  install_data('man/2048.6', install_dir: get_option('mandir') / 'man6')
  install_data('man/zh_CN/2048.6', install_dir: get_option('mandir') / 'zh_CN/man6')
  install_data('packaging/completions/2048.bash', rename: '2048', install_dir: data / 'bash-completion/completions')
  install_data('packaging/completions/_2048', install_dir: get_option('zsh_completions'))
  install_data('packaging/completions/2048.fish', install_dir: data / 'fish/vendor_completions.d')
  install_data('packaging/2048-curses.desktop', install_dir: data / 'applications')
  install_data('packaging/2048-curses.svg', install_dir: data / 'icons/hicolor/scalable/apps')
  install_data('packaging/games.terminal._2048_curses.metainfo.xml', install_dir: data / 'metainfo')
endif

training = static_library(
  'training',
  ['tools/train/learner.cpp', 'tools/train/self_play.cpp'],
  dependencies: everything,
  override_options: ['optimization=3'],
  build_by_default: false,
)
executable('2048-train', 'tools/train/main.cpp', dependencies: everything, link_with: training, build_by_default: false)

if not get_option('tests').disabled()
  subdir('tests')
  if host_machine.system() == 'linux'
    executable(
      '2048-bench',
      ['tools/bench/main.cpp', 'tools/bench/engine_figures.cpp', 'tools/bench/store_figures.cpp', 'tools/bench/terminal_figures.cpp', child_source],
      include_directories: test_includes,
      dependencies: everything,
      build_by_default: false,
    )
  endif
endif
