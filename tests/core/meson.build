foreach name : ['options', 'random', 'round']
  rule_tests += {'core/' + name: files('test-@0@.c'.format(name))}
endforeach
