games_sources += files(
  'import.c',
)
