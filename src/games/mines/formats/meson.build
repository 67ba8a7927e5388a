games_sources += files(
  'import-mbf.c',
  'import-rawvf.c',
  'import-tatham.c',
)
