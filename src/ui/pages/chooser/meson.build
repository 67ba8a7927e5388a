ui_sources += files('choice-row.c', 'chooser-page.c')
