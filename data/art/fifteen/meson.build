art_resources += gnome.compile_resources(
  'fifteen-art',
  'fifteen.gresource.xml',
  c_name: 'fifteen_art',
)
