ui_sources += files(
  'snake-art.c',
  'snake-board.c',
  'snake-colors.c',
  'snake-guide.c',
  'snake-head.c',
  'snake-input.c',
  'snake-motion.c',
  'snake-spine.c',
  'snake-track.c',
)
