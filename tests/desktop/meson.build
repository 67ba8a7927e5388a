# Short tests through the real parts of a desktop. They run when their suite is named.
foreach name : ['orca', 'dconf', 'gl', 'portal', 'sound', 'wayland']
  test(
    name,
    system_python,
    args: files('test_@0@.py'.format(name)),
    suite: 'desktop',
    protocol: 'tap',
    env: packaging_env,
    depends: playable,
    timeout: 1800, # two runs may share the one Orca
  )
endforeach
