ui_sources += files(
  'figures.c',
  'replay-page.c',
  'review-bar.c',
  'screens.c',
  'scrubber.c',
  'timeline.c',
  'trail-view.c',
)
