project(
  'recess',
  'c',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'io.github.recess_games.Recess'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
pkgdatadir = get_option('datadir') / meson.project_name()

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
pulse_dep = dependency('libpulse-simple')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have fixed signatures, and tables leave out what is optional.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  '-D_POSIX_C_SOURCE=200809L',
  '-DG_LOG_DOMAIN="Recess"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  language: 'c',
)

embed_text = find_program('build-aux/embed-text.py')

# What the programs need in order to run from the build folder.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data' / 'schemas',
  'RECESS_DATA_DIR': meson.project_build_root() / 'src' / 'games',
  'RECESS_LOCALE_DIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled_env)

subdir('data')
subdir('po')
subdir('src')

# All that playing from the build folder takes.
playable = [recess_exe, recess_cli, compiled_schemas] + game_tables + translations[0]
alias_target('playable', playable)

if get_option('tests')
  subdir('tests')
endif
