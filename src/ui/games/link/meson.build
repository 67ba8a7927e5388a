ui_sources += files(
  'link-art.c',
  'link-board.c',
  'link-chrome.c',
  'link-effects.c',
  'link-faces.c',
  'link-guides.c',
  'link-help.c',
  'link-input.c',
  'link-picture.c',
  'link-route.c',
  'link-view.c',
)
