config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('HOMEPAGE', get_option('homepage'))
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('PKGDATADIR', prefix / pkgdatadir)
config.set_quoted('SCHEMADIR', prefix / get_option('datadir') / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

# Each layer is a library that names only what it may use, so the linker enforces the layering.
subdir('core')
subdir('games')
subdir('host')
subdir('store')
subdir('cli')
subdir('ui')
