ui_sources += files(
  'chart.c',
  'columns.c',
  'export.c',
  'level-chooser.c',
  'result-row.c',
  'scores-page.c',
  'statistics-card.c',
)
