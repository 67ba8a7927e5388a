core_lib = static_library(
  'core',
  files(
    'board-bare.c',
    'board-header.c',
    'board-reader.c',
    'board-row.c',
    'board-text.c',
    'coach.c',
    'code.c',
    'document.c',
    'error.c',
    'game.c',
    'grid.c',
    'intake.c',
    'level.c',
    'metric.c',
    'move.c',
    'options.c',
    'random.c',
    'record-read.c',
    'record-write.c',
    'report.c',
    'round.c',
  ),
  include_directories: src_include,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
)
