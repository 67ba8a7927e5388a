foreach name : ['levels', 'pilot', 'released', 'rules', 'switches', 'words']
  rule_tests += {'snake/' + name: files('test-@0@.c'.format(name), 'helpers.c')}
endforeach
