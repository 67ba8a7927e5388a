ui_sources += files(
  'chart.c',
  'columns.c',
  'export.c',
  'level-chooser.c',
  'measure-chooser.c',
  'ranked.c',
  'result-row.c',
  'scores-page.c',
  'session-panel.c',
  'statistics-card.c',
)
