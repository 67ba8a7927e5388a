store_test_support = files('../play/fake-time.c', '../play/moves.c', 'player.c', 'toys.c')

foreach name : ['csv', 'daily', 'faults', 'history', 'scores', 'settings', 'statistics']
  gio_tests += {'store/' + name: files('test-@0@.c'.format(name)) + store_test_support}
endforeach

gio_tests += {'store/fixtures': files('fixture-writer.c', 'test-fixtures.c') + store_test_support}
