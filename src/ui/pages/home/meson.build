ui_sources += files(
  'game-card.c',
  'home-page.c',
)
