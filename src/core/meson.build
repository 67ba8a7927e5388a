core_lib = static_library(
  'core',
  files(
    'board-text.c',
    'checkpoints.c',
    'coach.c',
    'course.c',
    'error.c',
    'game.c',
    'grid.c',
    'level.c',
    'metric.c',
    'move.c',
    'options.c',
    'random.c',
    'round.c',
    'sentences.c',
    'standing.c',
    'step-log.c',
  ),
  include_directories: src_include,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [glib_dep, math_dep],
)
