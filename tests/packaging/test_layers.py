#!/usr/bin/python3
"""What each layer may include. The linker checks what it may call."""

import re
import unittest

import harness
from harness.installation import SOURCE

SRC = SOURCE / "src"
GAMES = sorted(path.name for path in (SRC / "games").iterdir() if path.is_dir())
PLAIN = (
    r"<(assert|ctype|errno|float|inttypes|limits|math|stdalign|stdarg|stdatomic|stdbool|stddef"
    r"|stdint|stdio|stdlib|string|glib|glib/gi18n-lib)\.h>"
)
GENERATED = r'"(config|[\w-]+-resources)\.h"'

MAY_USE = {
    "core": "",
    "formats": "core",
    "games": "core formats",
    "host": "core formats",
    "store": "core formats host",
    "play": "core formats host store",
    "learn": "core formats store play",
    "cli": "core formats games host",
    "ui": "core formats games host store play learn",
}
LISTS = "games/games.c", "ui/games/boards.c", "cli/reports/reporters."
HELP_EXAMPLES = ("For Fifteen, “gap-first” solves",)

# Strings are matched too, so that the start of a comment inside one is passed over.
C_COMMENT = r'''("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')|/\*.*?\*/'''
XML_COMMENT = r'''()(?:<!--.*?-->| comments="[^"]*")'''
TOOLKIT_NAME = r"\b(g|gtk|gdk|adw|G|GTK|GDK|ADW)_\w+"  # such as g_list_delete_link


def is_own(path, game):
    return path.startswith((f"games/{game}/", f"ui/games/{game}/", f"cli/reports/{game}", *LISTS))


def games_named(source, comment=C_COMMENT):
    """The games that are a word of an identifier or of a string, outside comments."""
    code = re.sub(comment, lambda match: match[1] or "", source, flags=re.DOTALL)
    code = re.sub("|".join([TOOLKIT_NAME, *HELP_EXAMPLES]), "", code)
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", code)
    return {word.lower() for word in words} & set(GAMES)


def includes(pattern):
    paths = sorted(SRC.glob(pattern))
    assert paths, f"Nothing matches {pattern}"
    return [
        (str(path.relative_to(SRC)), header)
        for path in paths
        for header in re.findall(r"^#\s*include\s+(\S+)", path.read_text(), re.MULTILINE)
    ]


class Layers(unittest.TestCase):
    def assert_includes_only(self, pattern, allowed):
        self.assertEqual([i for i in includes(pattern) if not re.match(allowed, i[1])], [])

    def assert_never_includes(self, pattern, forbidden):
        self.assertEqual([i for i in includes(pattern) if re.match(forbidden, i[1])], [])

    def test_arrows_point_one_way(self):
        self.assertEqual({path.name for path in SRC.iterdir() if path.is_dir()}, set(MAY_USE))
        for layer, others in MAY_USE.items():
            ours = "|".join([layer, *others.split()])
            self.assert_includes_only(f"{layer}/**/*.[ch]", rf'<|{GENERATED}|"({ours})/')

    def test_the_rules_need_only_libc_and_plain_glib(self):
        for layer in "core", "formats", "games":
            self.assert_includes_only(f"{layer}/**/*.[ch]", rf'{PLAIN}|"')

    def test_only_the_interface_needs_gtk(self):
        for layer in set(MAY_USE) - {"ui"}:
            self.assert_never_includes(f"{layer}/**/*.[ch]", r"<(gtk|gdk|adwaita|cairo)")

    def test_a_game_is_included_only_by_its_own_files_and_the_lists(self):
        for game in GAMES:
            users = {p for p, header in includes("**/*.[ch]") if f"games/{game}/" in header}
            self.assertEqual({path for path in users if not is_own(path, game)}, set())

    def test_shared_code_knows_no_game(self):
        named = {
            path.relative_to(SOURCE): games_named(path.read_text())
            for path in SRC.glob("**/*.[ch]")
            if not any(is_own(str(path.relative_to(SRC)), game) for game in GAMES)
        } | {
            path.relative_to(SOURCE): games_named(path.read_text(), XML_COMMENT)
            for path in SOURCE.glob("data/ui/*.ui")
        }
        self.assertEqual({str(path): games for path, games in named.items() if games}, {})

    def test_a_name_is_found_in_any_spelling_but_not_in_a_comment(self):
        self.assertEqual(games_named('MINES_MAX; RecessLink; "snake"'), {"mines", "link", "snake"})
        self.assertEqual(games_named('"/*"; fifteen_game; /* Snake */ unlink (x);'), {"fifteen"})

    def test_no_object_is_spread_over_files(self):
        self.assertEqual(list(SRC.glob("**/*-private.h")), [])

    def test_only_compat_checks_a_version(self):
        checking = [p.name for p in SRC.glob("**/*.[ch]") if "_CHECK_VERSION" in p.read_text()]
        self.assertEqual([name for name in checking if not name.startswith("compat")], [])

    def test_meson_runs_every_window_test(self):
        folder = SOURCE / "tests/ui"
        listed = re.findall(r"'([\w-]+)'", (folder / "meson.build").read_text())
        written = [path.stem.removeprefix("test_") for path in folder.glob("test_*.py")]
        self.assertEqual(set(written) - set(listed), set())


if __name__ == "__main__":
    harness.main()
