gio_tests += {
  'learn/notebook': files('test-notebook.c'),
  'learn/practice': files('test-practice.c') + store_test_support,
}
