store_test_support = files('player.c', 'toys.c')

foreach name : ['csv', 'history', 'scores', 'statistics']
  gio_tests += {'store/' + name: files('test-@0@.c'.format(name)) + store_test_support}
endforeach
