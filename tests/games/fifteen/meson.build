fifteen_test_helpers = files('helpers.c')

foreach name : ['coach', 'formats', 'rules', 'solvers']
  rule_tests += {'fifteen/' + name: [files('test-@0@.c'.format(name)), fifteen_test_helpers]}
endforeach
