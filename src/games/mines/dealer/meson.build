games_sources += files(
  'repair.c',
  'trial.c',
)
