ui_sources += files(
  'mines-art-classic.c',
  'mines-art-modern.c',
  'mines-art.c',
  'mines-board.c',
  'mines-effects.c',
  'mines-help.c',
  'mines-overlay.c',
  'mines-preferences.c',
  'mines-shapes.c',
  'mines-themes.c',
  'mines-tints.c',
)
