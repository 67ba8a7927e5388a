ui_sources += files(
  'buttons.c',
  'confetti.c',
  'footer.c',
  'rows.c',
  'spare-room.c',
  'toast.c',
)
