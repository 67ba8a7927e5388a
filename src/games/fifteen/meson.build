games_sources += files(
  'beam.c',
  'coach.c',
  'constructive.c',
  'course.c',
  'deal.c',
  'drills.c',
  'fifteen.c',
  'method.c',
  'optimal.c',
  'options.c',
  'patterns.c',
  'position.c',
  'review.c',
  'rules.c',
  'solver.c',
  'splits.c',
  'stages.c',
  'text.c',
  'walker.c',
  'walking.c',
  'words.c',
)

# Every build waits for the tables, so their maker is fast whatever the build type.
table_makers += {
  'fifteen-patterns.bin': executable(
    'make-patterns',
    'make-patterns.c',
    c_args: ['-fno-sanitize=all'],
    include_directories: src_include,
    dependencies: glib_dep.partial_dependency(compile_args: true),
    override_options: ['optimization=3', 'b_sanitize=none', 'b_coverage=false'],
  ),
}

subdir('formats')
