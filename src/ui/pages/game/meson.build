ui_sources += files(
  'control-bar.c',
  'figure.c',
  'game-actions.c',
  'game-menus.c',
  'game-page.c',
  'goals.c',
  'notice.c',
  'play-layout.c',
  'podium.c',
  'race-bars.c',
  'result-card.c',
  'scoreboard.c',
)
