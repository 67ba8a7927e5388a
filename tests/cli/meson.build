rule_tests += {'cli/report': files('test-report.c')}

# Each is a file test_NAME.py that knows recess-cli only by what it prints.
cli_tests = ['deal', 'drill', 'fifteen', 'input', 'limits', 'link', 'manual', 'mines', 'replay', 'replay_formats', 'sandbox', 'snake', 'usage']

cli_env = test_env
cli_env.set('RECESS_CLI', recess_cli.full_path())

foreach name : cli_tests
  test(
    'cli-' + name,
    find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(name))],
    suite: 'cli',
    protocol: 'tap',
    env: cli_env,
    depends: [recess_cli, game_tables],
    timeout: 600,
  )
endforeach
