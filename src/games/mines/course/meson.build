games_sources += files(
  'course.c',
  'drills.c',
  'topics.c',
)
