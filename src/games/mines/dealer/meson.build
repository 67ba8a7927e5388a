games_sources += files(
  'doubt.c',
  'harden.c',
  'repair.c',
  'trial.c',
)
