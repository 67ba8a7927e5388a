#!/usr/bin/python3
"""Finds text that was never marked for translation.

Every marked message is given accents, and the toolkit speaks Russian. A word of plain letters that
still reaches the screen or the screen reader would be English in every language."""

import contextlib
import json
import re
import string
import subprocess

from gi.repository import GLib

import harness
from harness import catalogue

GAMES = "mines", "fifteen", "snake", "link"
ACCENTS = str.maketrans(
    string.ascii_letters, "åƀçđèƒĝĥîĵķľḿñöþɋŕšţûṽŵẋýžÅƁÇĐÈƑĜĤÎĴĶĽḾÑÖÞɊŔŠŢÛṼŴẊÝŽ"
)
PLACEHOLDER = re.compile(r"(%[-+ #'\d$.*]*[hlz]*[A-Za-z%]|</?[a-z][^>]*>|&\w+;)")

# GTK 4.8 gives a nameless widget the name of its type. Keycaps and game codes are the same anywhere.
NEUTRAL = re.compile(r"^(Gtk|Adw|Recess)[A-Z]\w+$|\b(Ctrl|Shift|Alt)\b|[A-Z]+(-[0-9A-Z]+)+")


def accent(text):
    parts = PLACEHOLDER.split(text)
    parts[::2] = [part.translate(ACCENTS) for part in parts[::2]]
    return "".join(parts)


def write_catalogue(path):
    def field(name, text):
        return f"{name} {json.dumps(text, ensure_ascii=False)}\n"

    header = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=1; plural=0;\n"
    text = field("msgid", "") + field("msgstr", header)
    for message in catalogue.extract():
        text += field("msgctxt", message.context) if message.context else ""
        text += field("msgid", message.source)
        text += field("msgid_plural", message.plural) if message.plural else ""
        form = accent(message.plural or message.source)
        text += field("msgstr[0]" if message.plural else "msgstr", form)
    path.parent.mkdir(parents=True)
    subprocess.run(["msgfmt", "-o", path, "-"], input=text.encode(), check=True)


class PseudoLocale(harness.WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.locale_dir = cls.desktop.folder / "locale"
        write_catalogue(cls.locale_dir / "ru/LC_MESSAGES/recess.mo")

    def setUp(self):
        super().setUp()
        self.texts = set()
        self.app.start(language="ru", env={"RECESS_LOCALE_DIR": str(self.locale_dir)})

    def tearDown(self):
        self.assertTrue(any("å" in text for text in self.texts))
        texts = self.texts | set(self.app.heard())
        self.assertEqual([t for t in texts if re.search("[A-Za-z]{3}", NEUTRAL.sub("", t))], [])

    def read(self):
        """Notes every name and description, on hidden pages too where the toolkit lists them."""

        def read_tree(widget):
            with contextlib.suppress(GLib.Error):
                self.texts.update([widget.name, widget.description])
                for child in widget.children:
                    read_tree(child)

        for window in self.app.root.children:
            read_tree(window)

    def read_dialog(self, action, parameter=None):
        self.app.action(action, parameter)
        self.app.wait_until(self.app.has_dialog, f"the dialog of {action}")
        self.read()
        self.app.close_dialog()

    def test_home_and_dialogs(self):
        self.read()
        for action in "app.preferences", "app.shortcuts", "win.help":
            self.read_dialog(action)
        self.read_dialog("app.open-code", "?")
        self.app.action("win.scores")
        self.read()

    def test_each_game_from_start_to_replay(self):
        for game in GAMES:
            self.app.action("app.play", game)
            self.read()
            for action in "win.custom", "win.stages":
                if self.app.is_enabled(action):
                    self.read_dialog(action)


if __name__ == "__main__":
    harness.main()
