# Under ThreadSanitizer, every test program is linked with what tells it of GLib's ordering.
glib_order = []

if get_option('b_sanitize') == 'thread'
  glib_order = files('glib-order.c')
  gio_tests += {'threads/sanitizer': files('test-sanitizer.c')}
endif
