foreach name : ['levels', 'pilot', 'rules', 'words']
  rule_tests += {'snake/' + name: files('test-@0@.c'.format(name), 'helpers.c')}
endforeach
