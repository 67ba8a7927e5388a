benchmarks += {'fifteen/solvers': [files('fifteen.c'), fifteen_test_helpers]}
benchmarks += {'store/history': [files('store.c'), store_test_support]}
benchmarks += {'snake/pilot': files('snake.c')}
benchmarks += {'link/deals': [files('link.c'), link_grade]}

benchmark(
  'limits',
  find_program('python3'),
  args: ['-B', files('limits.py'), recess_cli],
  suite: 'cli',
  env: test_env,
  timeout: 0,
  verbose: true,
)

frame_probe = shared_module('frame-probe', 'frame-probe.c', dependencies: gtk_dep)
blank_window = executable('blank-window', 'blank-window.c', dependencies: adwaita_dep)

foreach name : ['start', 'rest', 'frames', 'stalls', 'pilot']
  benchmark(
    name,
    system_python,
    args: [files('window.py'), frame_probe, blank_window, name],
    suite: 'window',
    env: {'RECESS_INSTALLATION': meson.project_build_root() / 'tests/ui/installation.json'},
    depends: [recess_exe, recess_cli, compiled_schemas, game_tables],
    timeout: 0,
    verbose: true,
  )
endforeach
benchmark(
  'renderers',
  system_python,
  args: [files('frames.py'), frame_probe],
  suite: 'wayland',
  env: {'RECESS_INSTALLATION': meson.project_build_root() / 'tests/ui/installation.json'},
  depends: [recess_exe, recess_cli, compiled_schemas, game_tables],
  timeout: 0,
  verbose: true,
)
benchmarks += {'mines/solvers': files('mines.c')}

benchmark(
  'window',
  system_python,
  args: files('store-window.py'),
  suite: 'store',
  env: {'RECESS_INSTALLATION': meson.project_build_root() / 'tests/ui/installation.json'},
  depends: [recess_exe, recess_cli, compiled_schemas, game_tables],
  timeout: 0,
  verbose: true,
)
