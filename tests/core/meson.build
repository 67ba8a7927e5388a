foreach name : ['options', 'random', 'round', 'sentences']
  rule_tests += {'core/' + name: files('test-@0@.c'.format(name))}
endforeach
