ui_sources += files('unfinished-page.c', 'unfinished-row.c')
