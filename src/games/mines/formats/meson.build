games_sources += files(
  'avf.c',
  'bytes.c',
  'evf.c',
  'formats.c',
  'mbf.c',
  'mvf.c',
  'playback.c',
  'pttacg.c',
  'rawvf-read.c',
  'rawvf-write.c',
  'rmv.c',
  'tatham.c',
)
