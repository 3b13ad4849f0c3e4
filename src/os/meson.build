sources = files(
  'files.cpp',
  'large_buffer.cpp',
  'speaker.cpp',
)
foreach file : ['files.cpp', 'signals.cpp', 'sound.cpp', 'system.cpp', 'unicode.cpp']
  sources += files((windows ? 'windows' : 'posix') / file)
endforeach
needs = [threads_dep, system_dep]
