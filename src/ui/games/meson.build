ui_sources += files('boards.c')

subdir('mines')
subdir('fifteen')
subdir('snake')
subdir('link')
