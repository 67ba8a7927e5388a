ui_sources += files('playback.c', 'replay-page.c', 'review-bar.c', 'scrubber.c')
