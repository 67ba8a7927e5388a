subdir('desktop')
subdir('schemas')

resources = gnome.compile_resources('resources', 'recess.gresource.xml', c_name: 'recess')
subdir('sounds')
subdir('art')
