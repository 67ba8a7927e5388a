#!/usr/bin/python3
import re
import subprocess
import unittest

import harness
from harness import catalogue
from harness.installation import SOURCE

PO = SOURCE / "po"
LANGUAGES = (PO / "LINGUAS").read_text().split()
REFRESH = "run build-aux/update-translations.py"
MARKED = re.compile(r'\b(N?C?_|g_d\w*gettext2?) ?\(\s*("|GETTEXT_PACKAGE,[^;]*")|translatable="(yes|true)"')


def differences(messages, expected):
    return sorted({m.key for m in messages} ^ {m.key for m in expected}, key=str)


class Sources(unittest.TestCase):
    listed = (PO / "POTFILES").read_text().split()

    def test_every_file_with_messages_is_listed(self):
        patterns = "src/**/*.[ch]", "src/**/*.ui", "data/**/*.ui"
        paths = [path for pattern in patterns for path in SOURCE.glob(pattern)]
        marked = [path for path in paths if MARKED.search(path.read_text())]
        marked += SOURCE.glob("data/**/*.in.in")
        self.assertEqual({str(p.relative_to(SOURCE)) for p in marked} - set(self.listed), set())

    def test_every_listed_file_exists(self):
        self.assertEqual([name for name in self.listed if not (SOURCE / name).exists()], [])

    def test_no_message_is_cut_short_by_a_macro(self):
        # xgettext stops at a macro such as G_GINT64_FORMAT, so the message would never be found.
        cut = re.compile(r'\bN?_ ?\(\s*("([^"\\]|\\.)*"\s*)+[A-Z]')
        self.assertEqual([n for n in self.listed if cut.search((SOURCE / n).read_text())], [])

    def test_the_template_is_current(self):
        template = catalogue.read("recess.pot")[1:]
        self.assertEqual(differences(template, catalogue.extract()), [], REFRESH)

    def test_every_catalogue_is_listed(self):
        self.assertEqual(sorted(path.stem for path in PO.glob("*.po")), LANGUAGES, REFRESH)


class Catalogue:
    """The tests of each language."""

    def setUp(self):
        self.header, *self.messages = catalogue.read(f"{self.language}.po")

    def assert_each_form(self, holds):
        broken = [
            (message.source, form)
            for message in self.messages
            for form in message.translations
            if form and not holds(message.source, form)
        ]
        self.assertEqual(broken, [])

    def test_is_current(self):
        self.assertEqual(differences(self.messages, catalogue.read("recess.pot")[1:]), [], REFRESH)

    def test_is_complete(self):
        missing = [m.source for m in self.messages if "fuzzy" in m.flags or not all(m.translations)]
        self.assertEqual(missing, [])

    def test_keeps_placeholders_and_plural_forms(self):
        command = ["msgfmt", "--check", "--output-file=/dev/null", PO / f"{self.language}.po"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stderr)
        # msgfmt looks only where this flag tells it to.
        template = catalogue.read("recess.pot")
        formats = {m.key for m in template if "c-format" in m.flags}
        unchecked = [m for m in self.messages if m.key in formats and "c-format" not in m.flags]
        self.assertEqual(unchecked, [], REFRESH)

    def test_keeps_markup_and_option_names(self):
        def fixed_parts(text):
            return sorted(re.findall(r"</?[a-z]+\b|(?<!-)--[a-z][a-z-]*[a-z]", text))

        self.assert_each_form(lambda source, form: fixed_parts(source) == fixed_parts(form))

    def test_keeps_mnemonics(self):
        self.assert_each_form(lambda source, form: source.count("_") == form.count("_"))

    def test_keeps_lists_of_keywords_closed(self):
        self.assert_each_form(lambda source, form: form.endswith(";") or not source.endswith(";"))

    def test_names_its_language_and_no_placeholder_address(self):
        self.assertIn(f"\nLanguage: {self.language}\n", self.header.translations[0])
        self.assertNotRegex(self.header.translations[0], r"EMAIL@ADDRESS|@li\.org|@example\.")


for code in LANGUAGES:
    globals()[code] = type(code, (Catalogue, unittest.TestCase), {"language": code})

if __name__ == "__main__":
    harness.main()
