gio_tests += {'play/match': files('fake-time.c', 'test-match.c')}

foreach name : ['backup', 'keeping', 'properties', 'races', 'ranking']
  gio_tests += {'play/' + name: files('test-@0@.c'.format(name)) + store_test_support}
endforeach
