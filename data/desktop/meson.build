datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

links = []
if get_option('homepage') != ''
  links += '<url type="homepage">@0@</url>'.format(get_option('homepage').replace('&', '&amp;'))
endif
if get_option('screenshots_url') != ''
  links += '<screenshots>'
  foreach name : ['Recess', 'Mines', 'Fifteen', 'Snake', 'Link']
    links += '<screenshot type="@0@"><caption>@1@</caption><image>@2@/@3@.png</image></screenshot>'.format(
      name == 'Recess' ? 'default' : 'extra',
      name,
      get_option('screenshots_url').replace('&', '&amp;'),
      name == 'Recess' ? 'home' : name.to_lower(),
    )
  endforeach
  links += '</screenshots>'
endif

desktop_config = {
  'APP_ID': app_id,
  'BINDIR': prefix / get_option('bindir'),
  'DEVELOPER_ID': app_id.replace('.Recess', '').replace('_', '-'),
  'LINKS': '\n  '.join(links),
  'MIME_TYPE': 'application/x-recess-replay',
  'VERSION': meson.project_version(),
}

desktop_files = {}
foreach kind, names : {
  'entry': ['recess.desktop', '.desktop', 'applications'],
  'metainfo': ['recess.metainfo.xml', '.metainfo.xml', 'metainfo'],
  'mime': ['mime.xml', '.xml', 'mime/packages'],
}
  untranslated = configure_file(
    input: names[0] + '.in.in',
    output: names[0] + '.in',
    configuration: desktop_config,
  )
  desktop_files += {
    kind: i18n.merge_file(
      input: untranslated,
      output: app_id + names[1],
      type: kind == 'entry' ? 'desktop' : 'xml',
      po_dir: po_dir,
      install: true,
      install_dir: datadir / names[2],
    ),
  }
endforeach

configure_file(
  input: 'recess.service.in',
  output: app_id + '.service',
  configuration: desktop_config,
  install_dir: datadir / 'dbus-1' / 'services',
)

recess_manual = configure_file(
  input: 'recess.6.in',
  output: 'recess.6',
  configuration: desktop_config,
  install_dir: get_option('mandir') / 'man6',
)

icons_dir = datadir / 'icons' / 'hicolor'
install_data('icon.svg', rename: app_id + '.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(
  'icon-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icons_dir / 'symbolic' / 'apps',
)

# The program carries its icon too, for when it is not installed.
icon_resources = gnome.compile_resources(
  'icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: desktop_config,
  ),
  c_name: 'recess_icons',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
