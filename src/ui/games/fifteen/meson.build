ui_sources += files(
  'compat-image.c',
  'fifteen-art.c',
  'fifteen-board.c',
  'fifteen-chrome.c',
  'fifteen-help.c',
  'fifteen-input.c',
  'fifteen-photo.c',
  'fifteen-picture.c',
  'fifteen-sets.c',
  'fifteen-stopwatch.c',
  'fifteen-view.c',
)
