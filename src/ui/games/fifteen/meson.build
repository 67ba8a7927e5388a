ui_sources += files(
  'compat-image.c',
  'fifteen-art.c',
  'fifteen-board.c',
  'fifteen-chrome.c',
  'fifteen-help.c',
  'fifteen-input.c',
  'fifteen-photo.c',
  'fifteen-picture.c',
  'fifteen-sets.c',
  'fifteen-stopwatch.c',
  'fifteen-view.c',
)

# Where gdk-pixbuf is built on glycin, only glycin itself can read a header alone.
glycin_dep = dependency('glycin-2', required: false)
if glycin_dep.found()
  ui_deps += declare_dependency(compile_args: '-DHAVE_GLYCIN', dependencies: glycin_dep)
endif
