#!/usr/bin/python3
import re
import shutil
import tempfile
import unittest

import harness
from harness import usage
from harness.staging import read_moves, spell_solution, stage_game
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


@unittest.skipUnless(shutil.which("gtk4-broadwayd"), "needs gtk4-broadwayd")
class Pages(harness.WindowTest):
    """The touchscreen has no accessible tree, so each way is first gone with a mouse, which notes
    where its buttons are. The ways are short, as gtk4-broadwayd aborts on a long one."""

    def follow(self, names, press, file, text):
        for name in "Choose a Level", *names:
            self.app.is_enabled("app.quit")  # a busy app does not wake up either
            usage.wait_until_asleep(self.app.process.pid, 0.15)
            press(name)
        path = self.app.home.data / file
        self.app.wait_until(lambda: path.exists() and text in path.read_text(), f"{text} in {file}")

    def assert_taps_write(self, game, names, file, text, prepare=lambda app: None):
        """From the game's page of levels, the buttons in turn must write `text` to `file`."""
        pixels = []

        def click(name):
            button = self.app.find(name, "button")
            self.app.locate(button)
            x, y, width, height = button.box
            pixels.append((x + width // 2, y + height // 2))
            self.app.click(button)

        prepare(self.app)
        self.app.start("--game", game)
        self.follow(names, click, file, text)
        self.app.quit()

        home = tempfile.mkdtemp(dir=self.desktop.folder)
        self.app = harness.App(self.desktop, self.app.installation, home)
        fingers = Touchscreen(self.desktop)
        self.addCleanup(fingers.close)
        self.addCleanup(self.app.quit)
        prepare(self.app)
        fingers.start(self.app, "--game", game)
        self.follow(names, lambda name: fingers.tap(pixels.pop(0)), file, text)

    def test_a_stage_is_chosen(self):
        self.assert_taps_write("snake", ["Campaign", "Stage 1"], "saves/snake.recess", "first-bites")

    def test_a_day_is_chosen(self):
        names = "Calendar", re.compile("Deal, Fifteen")
        self.assert_taps_write("fifteen", names, "saves/fifteen.recess", "origin: daily")

    def test_a_match_is_started(self):
        self.assert_taps_write("snake", ["Together", "Start Match"], "saves/arena.recess", "size=")

    def test_a_split_screen_is_started(self):
        names = "Together", re.compile("^Two Players")
        self.assert_taps_write("fifteen", names, "saves/fifteen.recess", "x-rival: person")

    def test_an_unfinished_game_is_resumed(self):
        def put_aside(app):
            stage_game(app, "fifteen", "--size", "3x2", share=0.5)
            (folder := app.home.data / "unfinished/fifteen").mkdir(parents=True)
            app.save_path("fifteen").rename(folder / "a.recess")

        names = "Unfinished Games", re.compile("3 × 2")
        self.assert_taps_write("fifteen", names, "saves/fifteen.recess", "size=3x2", put_aside)

    def test_a_result_is_kept(self):
        def finish(app):
            stage_game(app, "fifteen", "--size", "2x2", share=1)
            app.start("--game", "fifteen")
            app.action("win.pause")
            app.key(spell_solution(app)[-1])
            app.wait_for_save("fifteen", status="won")
            app.quit()

        names = "Back", "Keep This Replay"
        self.assert_taps_write("fifteen", names, "history.tsv", "\tkeep\t", finish)

    def test_a_lesson_is_begun(self):
        self.assert_taps_write("mines", ["Learn", "Start", "Show Me"], "learn/mines.ini", "[lessons]")


if __name__ == "__main__":
    harness.main()
