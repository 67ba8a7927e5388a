support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: games_dep, build_by_default: false),
  include_directories: include_directories('..'),
  dependencies: games_dep,
)
