benchmarks += {'fifteen/solvers': [files('fifteen.c'), fifteen_test_helpers]}
benchmarks += {'store/history': [files('store.c'), store_test_support]}
benchmarks += {'snake/pilot': files('snake.c')}
benchmarks += {'link/deals': files('link.c')}

benchmark(
  'limits',
  find_program('python3'),
  args: ['-B', files('limits.py'), recess_cli],
  suite: 'cli',
  env: test_env,
  timeout: 0,
  verbose: true,
)
