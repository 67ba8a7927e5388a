ui_sources += files('halves.c', 'lobby.c', 'split-screen.c', 'together-page.c')
