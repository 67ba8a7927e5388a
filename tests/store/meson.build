store_test_support = files('../play/fake-time.c', '../play/moves.c', 'player.c', 'toys.c')

foreach name : ['csv', 'daily', 'faults', 'full-disk', 'history', 'scores', 'settings', 'statistics']
  gio_tests += {'store/' + name: files('test-@0@.c'.format(name)) + store_test_support}
endforeach

fixture_sources = files('../learn/slip.c', 'fixture-writer.c', 'test-fixtures.c')
gio_tests += {'store/fixtures': fixture_sources + store_test_support}
