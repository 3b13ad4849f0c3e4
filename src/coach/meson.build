sources = files(
  'aim.cpp',
  'board_facts.cpp',
  'grades.cpp',
  'hint.cpp',
  'reasons.cpp',
  'review.cpp',
  'topics.cpp',
  'verdict.cpp',
  'personal/habits.cpp',
  'personal/model_player.cpp',
  'personal/personal_advice.cpp',
  'practice/course.cpp',
  'practice/drill.cpp',
  'practice/exercise.cpp',
  'practice/lessons.cpp',
  'practice/puzzles.cpp',
)
needs = [engine_dep]
