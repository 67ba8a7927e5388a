foreach name : ['board', 'coach', 'deal', 'rules']
  rule_tests += {'link/' + name: files('test-@0@.c'.format(name), 'naive.c')}
endforeach
