ui_sources += files(
  'mines-art-classic.c',
  'mines-art-modern.c',
  'mines-board.c',
  'mines-chrome.c',
  'mines-help.c',
  'mines-input.c',
  'mines-overlay.c',
  'mines-shapes.c',
  'mines-view.c',
)
