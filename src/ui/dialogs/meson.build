ui_sources += files(
  'custom-dialog.c',
  'help-dialog.c',
  'parts.c',
  'preferences-dialog.c',
  'session-dialog.c',
  'shortcuts-dialog.c',
)
