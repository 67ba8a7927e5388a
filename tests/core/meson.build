foreach name : [
  'board-reader',
  'document',
  'intake',
  'options',
  'random',
  'record',
  'report',
  'round',
]
  rule_tests += {'core/' + name: files('test-@0@.c'.format(name))}
endforeach
