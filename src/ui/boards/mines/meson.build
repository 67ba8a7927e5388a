ui_sources += files(
  'mines-art-classic.c',
  'mines-art-modern.c',
  'mines-board-draw.c',
  'mines-board-input.c',
  'mines-board-odds.c',
  'mines-board.c',
  'mines-chrome.c',
  'mines-shapes.c',
)
