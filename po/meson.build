msgfmt = find_program('msgfmt')
languages = []
foreach line : import('fs').read('LINGUAS').split('\n')
  if not line.startswith('#')
    languages += line.split()
  endif
endforeach

catalogues = []
listed = []
foreach language : languages
  compiled = custom_target(
    input: language + '.po',
    output: language + '.mo',
    command: [msgfmt, '--check', '--endianness=little', '--no-hash', '--output-file=@OUTPUT@', '@INPUT@'],
  )
  catalogues += custom_target(
    input: compiled,
    output: language.underscorify() + '.cpp',
    command: [embed, 'embedded_' + language.underscorify(), '@INPUT@'],
    capture: true,
  )
  listed += 'LANGUAGE("@0@", embedded_@1@)'.format(language, language.underscorify())
endforeach
configure_file(output: 'linguas.h', configuration: {'FOR_EACH_LANGUAGE(LANGUAGE)': ' '.join(listed)})

catalogues_dep = declare_dependency(
  link_with: static_library('catalogues', catalogues, cpp_args: embed_arguments),
)
