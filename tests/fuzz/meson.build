# Each has a file fuzz-NAME.c and a folder corpus/NAME. build-aux/fuzz runs them under libFuzzer.
fuzz_targets = ['backup', 'board', 'code', 'formats', 'history', 'import', 'notebook', 'record']

fuzz_dep = declare_dependency(
  link_with: static_library(
    'fuzz',
    'fuzz.c',
    dependencies: [support_dep, learn_dep],
    build_by_default: false,
  ),
  dependencies: [support_dep, learn_dep],
)

foreach name : fuzz_targets
  source = files('fuzz-@0@.c'.format(name))

  test(
    'corpus-' + name,
    executable(
      'corpus-' + name,
      source,
      'replay-corpus.c',
      dependencies: fuzz_dep,
      build_by_default: false,
    ),
    args: meson.current_source_dir() / 'corpus' / name,
    suite: 'fuzz',
    protocol: 'tap',
    env: test_env,
    depends: compiled_schemas,
    timeout: 600,
  )

  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, source, dependencies: fuzz_dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
