games_sources += files(
  'formats.c',
  'position-line.c',
  'solution.c',
)
