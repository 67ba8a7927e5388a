ui_sources += files('campaign-page.c', 'campaign-progress.c')
