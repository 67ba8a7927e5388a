ui_sources += files(
  'boards.c',
  'paint.c',
)

subdir('mines')
subdir('fifteen')
subdir('snake')
subdir('link')
