ui_sources += files(
  'buttons.c',
  'confetti.c',
  'flow.c',
  'labels.c',
  'page.c',
  'rows.c',
  'signpost.c',
  'spare-room.c',
  'stars.c',
  'thumbnail.c',
  'tile.c',
  'toast.c',
)
