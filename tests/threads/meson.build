# Under ThreadSanitizer, every test program is linked with what tells it of GLib's ordering.
glib_order = []

if get_option('b_sanitize') == 'thread'
  glib_order = files('glib-order.c')
  gio_tests += {'threads/sanitizer': files('test-sanitizer.c')}
else
  # Never built, but it tells the linter how to read these.
  static_library(
    'threads',
    files('glib-order.c', 'test-sanitizer.c'),
    dependencies: gio_dep,
    build_by_default: false,
  )
endif
