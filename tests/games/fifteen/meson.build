fifteen_test_helpers = files('helpers.c')

foreach name : ['coach', 'course', 'formats', 'modes', 'released', 'rules', 'solvers']
  rule_tests += {'fifteen/' + name: [files('test-@0@.c'.format(name)), fifteen_test_helpers]}
endforeach

# It needs the toolkit's image loaders, but no display.
test(
  'photo',
  executable('test-fifteen-photo', 'test-photo.c', dependencies: ui_dep, build_by_default: false),
  suite: 'fifteen',
  protocol: 'tap',
  env: test_env,
  timeout: 120,
)
