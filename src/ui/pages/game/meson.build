ui_sources += files(
  'game-menus.c',
  'game-page.c',
  'notice.c',
  'scoreboard.c',
  'session.c',
)
