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

    def test_core_needs_only_libc_and_plain_glib(self):
        self.assert_includes_only("core/*.[ch]", rf'{PLAIN}|"core/')

    def test_a_game_needs_only_core_and_no_other_game(self):
        for game in GAMES:
            self.assert_includes_only(f"games/{game}/**/*.[ch]", rf'{PLAIN}|"(core|formats|games/{game})/')

    def test_a_board_knows_no_other_game(self):
        for game in GAMES:
            other = rf'"(games|ui/games)/(?!{game}/)\w+/'
            self.assert_never_includes(f"ui/games/{game}/**/*.[ch]", other)

    def test_shared_code_knows_no_game(self):
        for folder in "host", "store", "cli", "ui", "ui/board", "ui/pages/*":
            self.assert_never_includes(f"{folder}/*.[ch]", r'"(games|ui/games)/\w+/')

    def test_only_the_interface_needs_gtk(self):
        for folder in "host", "store", "cli":
            self.assert_never_includes(f"{folder}/*.[ch]", r'<(gtk|gdk|adwaita|cairo)|"ui/')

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
