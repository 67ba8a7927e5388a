#!/usr/bin/python3
"""What every board has: keys that can be changed, turning, and sharp edges at any scale."""

import re
import shutil
import unittest

import harness
from harness import usage
from harness.staging import read_moves
from harness.sway import Sway

BEGINNER = "MINES-1995B-011NG-473T"


class Keys(harness.WindowTest):
    def test_a_key_is_rebound_with_its_conflicts_named_and_then_reset(self):
        self.app.start("--code", BEGINNER, size=(880, 1000))
        self.app.key("ctrl+comma")
        self.choose("Place or remove a flag")
        self.app.key("ctrl+n")
        self.app.find("Ctrl+N is kept for “New Game”. Press another key.")
        self.app.key("m")
        self.app.find("M is used for “Flag Mode”. Press it again to use it here.")
        self.app.key("m")
        self.app.find("No key")
        self.app.close_dialog()

        self.app.restart("--code", BEGINNER)
        self.app.key("space", "Home", "f", "Page_Up", "m")
        self.app.wait_for_save("mines", steps=2)
        self.assertEqual(read_moves(self.app.save_path("mines").read_text())[1][1], "f0,0")

        self.app.key("ctrl+comma")
        self.choose("Reset Keys")
        self.app.close_dialog()
        self.app.find("Paused", "label")
        self.app.key("space", "f")
        self.app.wait_for_save("mines", steps=3)

    def test_a_row_makes_room_for_a_longer_key(self):
        self.app.start("--code", BEGINNER, size=(880, 1000))
        self.app.key("ctrl+comma")
        self.choose("Place or remove a flag")
        self.app.key("ctrl+3")
        self.app.find("Ctrl+3 is kept for “Snake”. Press another key.")
        self.app.key("ctrl+j")
        self.app.wait_until(lambda: "<Control>j" in str(self.app.setting("keys")), "the key")
        usage.wait_until_asleep(self.app.process.pid, 0.2)
        self.assertNotIn("Trying to measure", self.app.log.read_text())

    def choose(self, name):
        """Tabs to it, which also scrolls to it."""
        self.app.wait_until(self.app.has_dialog, "the dialog")
        reader = self.desktop.reader
        for _ in range(40):
            usage.wait_until_asleep(self.app.process.pid, 0.1)
            reader.heard()
            before = reader.focus
            self.app.key("shift+Tab")
            self.app.wait_until(lambda before=before: reader.focus != before, "the focus to move")
            if harness.Widget(reader.bus, *reader.focus).name.startswith(name):
                return self.app.key("Return")
        self.fail(f"Tab does not reach {name}")

    def test_keys_that_mean_nothing_are_ignored_and_other_games_are_kept(self):
        keys = {"fifteen.left": (1, ["<Nonsense", "z"]), "fifteen.right": (2, []), "chess.castle": (1, ["c"])}
        self.app.start("--game", "fifteen", settings={"keys": keys})
        self.app.key("Right", "z")
        self.app.hear("moved left")
        self.assertEqual(self.app.setting("keys"), keys)


class Turning(harness.WindowTest):
    def test_a_board_with_a_shift_rule_turns_to_fit_a_phone(self):
        self.app.start("--code", "LINK-1M1A6-N2231-1K25W-G", size=(360, 640))
        board = self.app.locate(self.app.find(role="grid"))
        self.app.key("End", "Page_Down")
        self.app.hear("row 10, column 20")
        for corner in (0, 0), (19, 9):
            x, y = self.app.locate_cell(*corner, turned=True)
            self.assertTrue(board.x < x < board.x + board.width, (x, board))
            self.assertTrue(board.y < y < board.y + board.height, (y, board))


@unittest.skipUnless(shutil.which("sway") and shutil.which("grim"), "needs sway and grim")
class FractionalScales(harness.WindowTest):
    screen = (1440, 900)
    desktop_type = Sway

    def read_middle(self, scale):
        """Rows of grey pixels, from well inside the board."""
        x, y, width, height = (int(n * scale) for n in self.app.find(role="grid").box)
        shot = self.app.home.path / "shot.ppm"
        self.desktop.run("grim", "-t", "ppm", shot)
        header = re.match(rb"P6\s(\d+) \d+\s255\s", data := shot.read_bytes())
        stride, grey = int(header[1]), data[header.end() :: 3]
        rows = range(y + 60, y + height - 60)
        return [grey[row * stride + x + 60 : row * stride + x + width - 60] for row in rows]

    def repeats_exactly(self, rows):
        """Covered squares are all alike, so any seam or blur breaks the pattern."""
        return len(set(rows)) > 3 and any(
            rows[size:] == rows[:-size] and all(row[size:] == row[:-size] for row in rows)
            for size in range(20, 60)
        )

    def test_the_classic_look_has_no_seams(self):
        settings = {"levels": {"mines": "size=60x40 mines=100"}, "mines.look": "classic"}
        for renderer in "cairo", "vulkan":
            self.app.start("--game", "mines", settings=settings, env={"GSK_RENDERER": renderer})
            for scale in 1.25, 1.5:
                self.desktop.set_scale(scale)
                self.app.wait_until(
                    lambda scale=scale: self.app.window.box.width == self.screen[0] / scale
                    and self.repeats_exactly(self.read_middle(scale)),
                    f"an exact pattern with {renderer} at {scale}",
                )
            self.app.quit()


if __name__ == "__main__":
    harness.main()
