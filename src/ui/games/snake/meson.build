ui_sources += files(
  'snake-art.c',
  'snake-board.c',
  'snake-chrome.c',
  'snake-colors.c',
  'snake-head.c',
  'snake-help.c',
  'snake-input.c',
  'snake-motion.c',
  'snake-spine.c',
  'snake-track.c',
  'snake-view.c',
)
