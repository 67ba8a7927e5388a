ui_sources += files(
  'confetti.c',
  'footer.c',
  'spare-room.c',
  'toast.c',
)
