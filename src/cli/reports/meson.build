reports_lib = static_library(
  'reports',
  files('fifteen.c', 'link.c', 'mines.c', 'report.c', 'reporters.c', 'snake-arena.c', 'snake.c'),
  dependencies: games_dep,
)

reports_dep = declare_dependency(link_with: reports_lib, dependencies: games_dep)
