subdir('reports')

recess_cli = executable(
  'recess-cli',
  files(
    'arguments.c',
    'command-autoplay.c',
    'command-convert.c',
    'command-deal.c',
    'command-drill.c',
    'command-hint.c',
    'command-replay.c',
    'command-solve.c',
    'fields.c',
    'input.c',
    'main.c',
    'output.c',
    'progress.c',
    'questions.c',
    'series.c',
  ),
  dependencies: [reports_dep, host_dep],
  install: true,
)

install_man('recess-cli.6')
