ui_sources += files('advice.c', 'learn-page.c', 'practice-page.c')
art_resources += gnome.compile_resources(
  'learn-resources',
  'learn.gresource.xml',
  c_name: 'recess_learn',
)
