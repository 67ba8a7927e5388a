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

art_resources += gnome.compile_resources(
  'session-resources',
  'session.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'session',
)
