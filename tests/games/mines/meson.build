foreach name : ['coach', 'course', 'deal', 'formats', 'mouse', 'odds', 'released', 'rules']
  rule_tests += {'mines/' + name: files('helpers.c', 'test-@0@.c'.format(name))}
endforeach
