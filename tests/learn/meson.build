foreach name : ['notebook']
  gio_tests += {'learn/' + name: files('test-@0@.c'.format(name))}
endforeach
