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

catalogues_dep = declare_dependency(
  link_with: static_library('catalogues', catalogues, cpp_args: embed_arguments),
)
