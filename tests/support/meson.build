tests_include = include_directories('..')

support_lib = static_library(
  'support',
  'support.c',
  'tally.c',
  include_directories: tests_include,
  dependencies: reports_dep,
  build_by_default: false,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: tests_include,
  dependencies: reports_dep,
)
