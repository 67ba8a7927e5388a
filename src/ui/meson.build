# Each folder adds to these.
ui_sources = []

ui_sources += files('compat-dialogs.c', 'compat-files.c', 'compat.c')

ui_sources += files(
  'controller-aids.c',
  'controller-clock.c',
  'controller-coach.c',
  'controller.c',
  'worker.c',
)

ui_sources += files('latin-keys.c', 'sound.c')

subdir('boards')
subdir('scores')
subdir('replay')

ui_lib = static_library(
  'ui',
  ui_sources,
  dependencies: [games_dep, host_dep, store_dep, gtk_dep, adwaita_dep],
)

ui_dep = declare_dependency(
  sources: [resources, icon_resources],
  link_with: ui_lib,
  dependencies: [games_dep, host_dep, store_dep, gtk_dep, adwaita_dep],
)
