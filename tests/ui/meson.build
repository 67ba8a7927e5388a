# Each is a file test_NAME.py. harness/__init__.py shows how to write one. The longest go first.
window_tests = [
  'monkey',
  'shell',
  'general',
  'pseudo_locale',
  'learn',
  'together',
  'pages',
  'board',
  'faults',
  'fifteen',
  'link',
  'link_art',
  'mines',
  'open',
  'replay',
  'scores',
  'smoke',
  'snake',
  'touch',
]

# Debian's bindings for GLib belong to the system's Python, whichever is first in the path.
system_python = find_program('/usr/bin/python3', 'python3')

installation = configure_file(
  input: 'installation.json.in',
  output: 'installation.json',
  configuration: uninstalled_env + {
    'APP_ID': app_id,
    'BUILD': meson.project_build_root(),
    'GTK_VERSION': gtk_dep.version(),
  },
)

foreach name : window_tests
  test(
    'ui-' + name,
    system_python,
    args: files('test_@0@.py'.format(name)),
    suite: name == 'monkey' ? 'monkey' : 'ui',
    protocol: 'tap',
    env: {'RECESS_INSTALLATION': meson.current_build_dir() / 'installation.json'},
    depends: playable,
    priority: 1,
    timeout: 1200,
  )
endforeach
