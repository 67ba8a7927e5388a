ui_sources += files(
  'board-accessible.c',
  'board-animation.c',
  'board-chunks.c',
  'board-cover.c',
  'board-cursor.c',
  'board-draw.c',
  'board-geometry.c',
  'board-keys.c',
  'board-marks.c',
  'board-notice.c',
  'board-play.c',
  'board-pointer.c',
  'board-scene.c',
  'board-sprites.c',
  'board-stroke.c',
  'board-touch.c',
  'board-view.c',
  'board-words.c',
  'board.c',
  'boards.c',
  'paint.c',
)

subdir('mines')
subdir('fifteen')
subdir('snake')
subdir('link')
