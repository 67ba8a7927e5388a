ui_sources += files('calendar-page.c', 'daily-card.c')
