#!/usr/bin/python3
import shutil
import unittest

import harness
from harness import usage
from harness.staging import read_moves
from harness.touch import Touchscreen

MIDDLE, ASIDE = (440, 360), (280, 360)


@unittest.skipUnless(shutil.which("gtk4-broadwayd"), "needs gtk4-broadwayd")
class Touch(harness.WindowTest):
    def begin(self, game, level):
        self.game = game
        self.fingers = Touchscreen(self.desktop)
        self.addCleanup(self.fingers.close)
        self.addCleanup(self.app.quit)
        self.app.set_setting("levels", {game: level})
        self.fingers.start(self.app, "--game", game)

    def wait_for_moves(self, count):
        """Each as its kind and its cell, once that many are saved."""
        self.app.wait_for_save(self.game, steps=count)
        moves = read_moves(self.app.save_path(self.game).read_text())
        return [move.split(":")[0] for _, move in moves]

    def flag(self, pixel, count):
        """Holds a finger down until its move is the last of `count`, and returns its column."""
        usage.wait_until_asleep(self.app.process.pid, 0.3)
        self.fingers.press(pixel)
        move = self.wait_for_moves(count)[-1]
        self.fingers.lift(pixel)
        self.assertEqual(move[0], "f")
        return int(move[1:].split(",")[0])

    def test_lifting_after_a_long_press_never_digs(self):
        self.begin("mines", "size=9x9 mines=10")
        self.flag(MIDDLE, 1)
        self.fingers.press(MIDDLE)
        self.wait_for_moves(2)
        self.fingers.lift(MIDDLE)
        self.fingers.tap(ASIDE)

        flag, _, dig = self.wait_for_moves(3)
        self.assertEqual(dig[0], "o")
        self.assertNotEqual(dig[1:], flag[1:])

    def test_panning_and_pinching_make_no_move(self):
        self.begin("mines", "size=100x100 mines=400")
        start = self.flag(MIDDLE, 1)
        self.fingers.drag(MIDDLE, -100, 0)
        panned = self.flag(MIDDLE, 2)
        self.assertGreater(panned, start)

        span = panned - self.flag(ASIDE, 3)
        self.fingers.pinch((400, 300), (460, 300), 120)
        self.assertLess(self.flag(MIDDLE, 4) - self.flag(ASIDE, 5), span / 2)

    def test_swipes_steer(self):
        self.begin("snake", "size=12x10 pace=step")
        for dx, dy in ((0, -30), (-30, 0), (0, 30)):
            self.fingers.drag(MIDDLE, dx, dy)
        self.assertEqual(self.wait_for_moves(3), ["U", "L", "D"])


if __name__ == "__main__":
    harness.main()
