foreach name : ['board-reader', 'document', 'report']
  rule_tests += {'core/' + name: files('test-@0@.c'.format(name))}
endforeach
