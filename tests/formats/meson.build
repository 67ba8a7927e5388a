foreach name : ['board-reader', 'document', 'intake', 'record']
  rule_tests += {'formats/' + name: files('test-@0@.c'.format(name))}
endforeach
