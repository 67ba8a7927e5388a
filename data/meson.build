subdir('desktop')
subdir('schemas')
subdir('sounds')

# Few bundles, since at launch GTK searches every one for each folder of the icon theme.
resources = [
  gnome.compile_resources(
    'resources',
    'recess.gresource.xml',
    c_name: 'recess',
    source_dir: [meson.current_source_dir(), meson.current_build_dir()],
    dependencies: sound_files,
  ),
  gnome.compile_resources('art', 'art/art.gresource.xml', c_name: 'art', source_dir: 'art'),
  icon_resources,
]

# Registered only while GTK starts. See src/ui/empty-theme.c.
empty_theme = gnome.compile_resources(
  'empty-theme-resources',
  'empty-theme.gresource.xml',
  c_name: 'empty_theme',
  extra_args: '--manual-register',
)
