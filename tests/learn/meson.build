gio_tests += {
  'learn/notebook': files('test-notebook.c'),
  'learn/practice': files('slip.c', 'test-practice.c') + store_test_support,
}
