msgfmt = find_program('msgfmt')
languages = []
foreach line : import('fs').read('LINGUAS').split('\n')
  if not line.startswith('#')
    languages += line.split()
  endif
endforeach

catalogues = []
listed = []
sources = files('LINGUAS')
foreach language : languages
  compiled = custom_target(
    input: language + '.po',
    output: language + '.mo',
    command: [find_program('sh'), files('../tools/compile-translation'), '@INPUT@', '@OUTPUT@'],
  )
  sources += files(language + '.po')
  name = language.underscorify()
  catalogues += custom_target(
    input: compiled,
    output: name + '.cpp',
    command: [embed, 'embedded_' + name, '@INPUT@'],
    capture: true,
  )
  catalogues += custom_target(
    input: language + '.po',
    output: name + '_plural.cpp',
    command: [find_program('sh'), files('../tools/plural-rule'), 'plural_form_' + name, '@INPUT@'],
    capture: true,
  )
  listed += 'LANGUAGE("@0@", @1@)'.format(language, name)
endforeach
configure_file(output: 'linguas.h', configuration: {'FOR_EACH_LANGUAGE(LANGUAGE)': ' '.join(listed)})

# A plural rule is a translator's own C, which need not be free of warnings.
catalogues_dep = declare_dependency(
  link_with: static_library('catalogues', catalogues, cpp_args: embed_arguments + ['-w']),
)

if not windows
  foreach kind, file : {
    'desktop': ['2048-curses.desktop', 'applications'],
    'xml': ['games.terminal._2048_curses.metainfo.xml', 'metainfo'],
  }
    installed += custom_target(
      input: '../packaging' / file[0] + '.in',
      output: file[0],
      command: [msgfmt, '--' + kind, '--template=@INPUT@', '-d', meson.current_source_dir(), '--output-file=@OUTPUT@'],
      depend_files: sources,
      install: true,
      install_dir: get_option('datadir') / file[1],
    )
  endforeach
endif
