# build-aux/update-translations.py refreshes the template and the catalogues.
# Reading the list here makes a build folder notice a new language.
languages = import('fs').read('LINGUAS').split()
translations = i18n.gettext(meson.project_name(), preset: 'glib', languages: languages)
