test_env = environment(uninstalled_env)
test_env.set('G_DEBUG', 'gc-friendly,fatal-warnings')
test_env.set('G_TEST_SRCDIR', meson.current_source_dir())
test_env.set('GSETTINGS_BACKEND', 'memory')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('LANGUAGE', '')

# Each folder adds to these. A key is "suite/name".
rule_tests = {} # to sources that link against the games and plain GLib
gio_tests = {} # to sources that may also use the layers up to play and learn
benchmarks = {} # to sources, like gio_tests

subdir('support')
subdir('core')
subdir('formats')
subdir('games/mines')
subdir('games/fifteen')
subdir('games/snake')
subdir('games/link')
subdir('board')
subdir('store')
subdir('play')
subdir('learn')
subdir('threads')
subdir('cli')
subdir('ui')
subdir('fuzz')
subdir('packaging')
subdir('desktop')
subdir('bench')

foreach key, sources : rule_tests + gio_tests
  program = executable(
    'test-' + key.replace('/', '-'),
    sources + (key in gio_tests ? glib_order : []),
    dependencies: [support_dep, key in gio_tests ? learn_dep : []],
    build_by_default: false,
  )
  test(
    key.split('/')[1],
    program,
    suite: key.split('/')[0],
    protocol: 'tap',
    env: test_env,
    depends: [compiled_schemas, game_tables],
    timeout: 600,
  )
endforeach

foreach key, sources : benchmarks
  program = executable(
    'bench-' + key.replace('/', '-'),
    sources,
    dependencies: [support_dep, learn_dep],
    build_by_default: false,
  )
  benchmark(
    key.split('/')[1],
    program,
    suite: key.split('/')[0],
    env: test_env,
    depends: [compiled_schemas, game_tables],
    timeout: 0,
    verbose: true,
  )
endforeach
