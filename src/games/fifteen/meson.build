games_sources += files(
  'beam.c',
  'coach.c',
  'constructive.c',
  'deal.c',
  'fifteen.c',
  'optimal.c',
  'options.c',
  'patterns.c',
  'position.c',
  'review.c',
  'rules.c',
  'solver.c',
  'text.c',
  'walker.c',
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
