packaging_env = {
  'PYTHONPATH': '@0@/ui:@0@/desktop'.format(meson.project_source_root() / 'tests'),
  'RECESS_BUILD': meson.project_build_root(),
  'RECESS_INSTALLATION': meson.project_build_root() / 'tests' / 'ui' / 'installation.json',
  'RECESS_VERSION': meson.project_version(),
}

# To their suites. Those with a suite of their own need more tools and time, and run only when it
# is named, as .ci/run does.
packaging_tests = {
  'menu_files': 'packaging',
  'layers': 'packaging',
  'translations': 'packaging',
  'flatpak': 'flatpak',
  'install': 'install',
}
add_test_setup('usual', is_default: true, exclude_suites: ['desktop', 'flatpak', 'install'])

foreach name, suite : packaging_tests
  test(
    name,
    system_python,
    args: files('test_@0@.py'.format(name)),
    suite: suite,
    protocol: 'tap',
    env: packaging_env,
    depends: [desktop_files['entry'], desktop_files['metainfo'], desktop_files['mime'], playable],
    timeout: 2400,
  )
endforeach
