sources = files(
  'board.cpp',
  'slide.cpp',
  'spawn.cpp',
)
needs = []
