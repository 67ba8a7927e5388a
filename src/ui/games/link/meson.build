ui_sources += files(
  'link-art.c',
  'link-board.c',
  'link-chrome.c',
  'link-effects.c',
  'link-ending.c',
  'link-help.c',
  'link-lanes.c',
  'link-picks.c',
  'link-preferences.c',
  'link-route.c',
  'link-themes.c',
)
