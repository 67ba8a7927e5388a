gio_tests += {'play/controller': files('test-controller.c') + controller_sources}
