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

SHORT_LEVELS = {
    "mines": "size=6x6 mines=4",
    "fifteen": "size=3x2",
    "snake": "size=4x4",
    "link": "size=4x2",
}
ACCENTS = str.maketrans(
    string.ascii_letters, "åƀçđèƒĝĥîĵķľḿñöþɋŕšţûṽŵẋýžÅƁÇĐÈƑĜĤÎĴĶĽḾÑÖÞɊŔŠŢÛṼŴẊÝŽ"
)
PLACEHOLDER = re.compile(r"(%[-+ #'\d$.*]*[hlz]*[A-Za-z%]|</?[a-z][^>]*>|&\w+;)")

NEUTRAL = re.compile(
    r"^(Gtk|Adw|Recess)[A-Z]\w+$"  # what GTK 4.8 calls a widget that has no name
    r"|\b(Ctrl|Control|Shift|Alt)\b"  # keycaps, which GTK translates only in part
    r"|(^|\+)(Escape|Return|Space|Menu|Home|End|Left|Right|Down|Page.Up|Page.Down)$"
    r"|^(\w|Пробел) (Return|Menu)$"  # the two keys of one control, as GTK names them
    r"|^(Minimize|Maximize|Close)( the window)?$"  # current GTK leaves these in English
    r"|[A-Z]+(-[0-9A-Z]+)+"  # game codes
    rf"|{re.escape(GLib.get_real_name())}|{re.escape(GLib.get_user_name())}"  # the player
)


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
        env = {"RECESS_LOCALE_DIR": str(self.locale_dir)}
        settings = {"levels": SHORT_LEVELS, "told-about-assistance": True}
        self.app.start(language="ru", settings=settings, env=env)

    def tearDown(self):
        self.assertTrue(any("å" in text for text in self.texts))
        texts = self.texts | set(self.app.heard())
        self.assertEqual([t for t in texts if re.search("[A-Za-z]{3}", NEUTRAL.sub("", t))], [])

    def read(self):
        """Notes every name and description, on hidden pages too where the toolkit lists them."""

        def read_tree(widget):
            with contextlib.suppress(GLib.Error):
                properties = widget.get_all("Accessible")
                self.texts.update([properties["Name"], properties["Description"]])
                for child in widget.children if properties["ChildCount"] else []:
                    read_tree(child)

        for window in self.app.root.children:
            read_tree(window)

    def read_dialog(self, action, parameter=None):
        self.app.action(action, parameter)
        self.app.wait_until(self.app.has_dialog, f"the dialog of {action}")
        self.read()
        self.app.close_dialog()

    def read_page(self, action, parameter=None):
        self.app.action(action, parameter)
        self.read()
        self.app.action("win.back")

    def read_menus(self):
        buttons = self.app.find_all(role="button")
        paths = {button.path for button in buttons}
        for toggle in [button for button in buttons if button.parent.path in paths]:
            closed = len(toggle.parent.find_all())
            toggle.activate()
            self.app.wait_until(lambda: len(toggle.parent.find_all()) > closed, "a popover")
            self.read()
            self.app.key("Escape")
            self.app.wait_until(lambda: len(toggle.parent.find_all()) == closed, "it to close")

    def read_game(self, game):
        self.app.action("app.play", game)
        self.read_menus()
        self.read_dialog("win.custom")
        self.read_dialog("app.preferences")
        for page in "choose", "unfinished", "learn", "together":
            self.read_page(f"win.{page}", game)
        if self.app.is_enabled("win.stages"):
            self.read_page("win.stages")

        self.app.action("win.hint")
        self.app.wait_for_save(game, assisted=True)
        self.read()
        self.app.action("win.autoplay")
        self.app.wait_for_save(game, status="won")
        self.read()
        for action in "win.watch-replay", "win.back", "win.scores":
            self.app.action(action)
            self.read()

    def test_home_and_dialogs(self):
        self.read_menus()
        for action in "app.preferences", "app.shortcuts", "win.help":
            self.read_dialog(action)
        self.read_dialog("app.open-code", "?")
        self.read_page("win.calendar")
        self.app.action("win.scores")
        self.read_menus()

    def test_mines(self):
        self.read_game("mines")

    def test_fifteen(self):
        self.read_game("fifteen")

    def test_snake(self):
        self.read_game("snake")

    def test_link(self):
        self.read_game("link")


if __name__ == "__main__":
    harness.main()
