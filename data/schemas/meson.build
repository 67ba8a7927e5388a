schema_config = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

schema_files = []
foreach name : ['app', 'scores', 'mines', 'fifteen', 'snake', 'link']
  schema_files += configure_file(
    input: name + '.gschema.xml.in',
    output: '@0@.@1@.gschema.xml'.format(app_id, name),
    configuration: schema_config,
    install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
  )
endforeach

compiled_schemas = custom_target(
  input: schema_files,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
