foreach name : ['board-reader', 'challenge', 'damage', 'document', 'intake', 'record', 'trail']
  rule_tests += {'formats/' + name: files('test-@0@.c'.format(name))}
endforeach
