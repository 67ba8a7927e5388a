# Each folder adds to these.
ui_deps = [games_dep, host_dep, learn_dep, play_dep, gtk_dep, adwaita_dep, rsvg_dep, pulse_dep]
ui_sources = files(
  'application.c',
  'compat-dialogs.c',
  'compat-files.c',
  'compat-navigation.c',
  'compat-toasts.c',
  'compat.c',
  'empty-theme.c',
  'focus-keeper.c',
  'introduction.c',
  'latin-keys.c',
  'launch-options.c',
  'level-memory.c',
  'shortcuts.c',
  'sound.c',
  'window-actions.c',
  'window-backup.c',
  'window-open.c',
  'window.c',
  'words.c',
)

subdir('board')
subdir('dialogs')
subdir('games')
subdir('pages')
subdir('widgets')

ui_lib = static_library(
  'ui',
  ui_sources,
  empty_theme,
  dependencies: ui_deps,
)

ui_dep = declare_dependency(
  sources: resources,
  link_with: ui_lib,
  dependencies: ui_deps,
)

recess_exe = executable('recess', 'main.c', dependencies: ui_dep, install: true)
