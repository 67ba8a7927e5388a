fifteen_test_helpers = files('helpers.c')

foreach name : ['coach', 'course', 'formats', 'modes', 'released', 'rules', 'solvers']
  rule_tests += {'fifteen/' + name: [files('test-@0@.c'.format(name)), fifteen_test_helpers]}
endforeach
