ui_sources += files('advice.c', 'learn-page.c', 'practice-page.c')
