# build-aux/update-translations.py refreshes the template and the catalogues.
translations = i18n.gettext(meson.project_name(), preset: 'glib')
