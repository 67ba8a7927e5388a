#!/usr/bin/python3
"""What players expect of every game."""

import re
import subprocess
import time

import harness
from harness import usage
from harness.staging import finish_game, stage_game

GAMES = ("mines", "fifteen", "snake", "link")
QUICK = {"told-about-assistance": True, "levels": {"snake": "size=12x10 pace=step"}}


class GeneralTest(harness.WindowTest):
    def cursor(self):
        return self.app.find_cursor().name.splitlines()[-1]

    def wait_for_cursor(self, pattern):
        self.app.wait_until(
            lambda: re.search(pattern, self.cursor()), lambda: f"{pattern}, not {self.cursor()}"
        )

    def is_paused(self):
        return bool(self.app.find_all("Paused", "label"))

    def clock(self, game):
        """The seconds in its save."""
        return int(re.search(r"\nclock: (\d+)", self.app.save_path(game).read_text())[1]) / 1000

    def stage_games(self):
        for game in GAMES:
            stage_game(self.app, game, *(["--pace", "step"] if game == "snake" else []), share=0.2)
        return {game: {**self.app.saved(game), "clock": self.clock(game)} for game in GAMES}

    def start_mines(self):
        self.app.start("--game", "mines", settings=QUICK)
        self.app.click_cell(4, 4)
        self.app.hear("Opened")


class Pauses(GeneralTest):
    AWAY = 3

    def assert_time_away_is_not_counted(self, leave, come_back):
        self.app.start("--game", "mines")
        began = time.monotonic()
        self.app.key("space")
        self.app.hear("Opened")
        leave()
        time.sleep(self.AWAY)
        come_back()
        self.app.find("Paused", "label")
        self.wait_for_cursor("^Paused")

        self.app.key("space")
        self.wait_for_cursor("^Clear")
        self.app.quit()
        self.assertEqual(self.app.saved("mines")["steps"], 1)
        self.assertLess(self.clock("mines"), time.monotonic() - began - self.AWAY)

    def test_minimizing(self):
        def minimize():
            self.window, _ = self.app.find_surface(self.app.window)
            self.app.xdotool("windowminimize", "--sync", self.window)
            self.wait_for_cursor("^Paused")

        self.assert_time_away_is_not_counted(
            minimize, lambda: self.app.xdotool("windowactivate", self.window)
        )

    def test_losing_the_focus(self):
        self.assert_time_away_is_not_counted(self.app.lose_focus, self.app.regain_focus)

    def test_quitting(self):
        self.assert_time_away_is_not_counted(self.app.quit, self.app.start)

    def test_the_click_that_resumes_makes_no_move(self):
        self.start_mines()
        self.app.key("Escape")
        self.wait_for_cursor("^Paused")
        self.app.click_cell(0, 0, button=3)
        self.wait_for_cursor("^Clear")
        self.app.quit()
        self.assertEqual(self.app.saved("mines")["steps"], 1)

    def test_the_key_that_stops_autoplay_makes_no_move(self):
        self.app.start("--game", "fifteen", settings={**QUICK, "levels": {"fifteen": "size=8x8"}})
        self.app.action("win.autoplay")
        self.app.wait_until(lambda: self.app.is_enabled("win.undo"), "a move")
        self.app.heard().clear()
        self.app.key("Left", "F2")
        self.assertNotRegex(self.app.hear("Moves"), "moved|can move")
        self.assertNotRegex(" ".join(self.app.heard()), "moved|can move")
        self.assertFalse(self.app.action_state("win.autoplay"))


class NothingIsLost(GeneralTest):
    def test_a_damaged_save_costs_only_that_game(self):
        stage_game(self.app, "fifteen", share=1)
        stage_game(self.app, "link")
        self.app.start("--game", "fifteen", settings=QUICK)
        finish_game(self.app)
        self.app.quit()
        scores, link = self.app.home.read_keyfile().to_data()[0], self.app.saved("link")
        self.assertIn("fifteen", scores.split("/scores]")[1])

        for share in (0.5, 0):
            stage_game(self.app, "mines")
            save = self.app.save_path("mines")
            save.write_bytes(save.read_bytes()[: int(save.stat().st_size * share)])
            self.app.start("--game", "mines")
            self.app.find(re.compile("saved game of Mines is damaged"))
            self.wait_for_cursor("^Covered")
            self.assertFalse(self.app.is_enabled("win.undo"))
            self.app.quit()

            self.assertEqual(self.app.saved("link"), link)
            after = self.app.home.read_keyfile().to_data()[0]
            self.assertEqual(after.split("/scores]")[1], scores.split("/scores]")[1])

    def test_a_game_comes_back_after_a_new_one(self):
        before = self.stage_games()
        began = time.monotonic()
        self.app.start(settings=QUICK)
        for game in GAMES:
            self.app.action("app.play", game)
            for replace in (
                lambda: self.app.key("ctrl+n"),
                lambda: self.app.action("win.level", "size=8x8"),
            ):
                replace()
                self.app.wait_until(lambda: not self.app.is_enabled("win.undo"), "a new game")
                self.app.click("Bring Back", "label")
                self.app.wait_until(lambda: self.app.is_enabled("win.undo"), "the old game")
        self.app.quit()

        for game in GAMES:
            after = self.app.saved(game)
            self.assertEqual(after["steps"], before[game]["steps"])
            self.assertEqual(after["code"], before[game]["code"])
            self.assertTrue(
                0 <= self.clock(game) - before[game]["clock"] < time.monotonic() - began
            )


class RightToLeft(GeneralTest):
    """The words are Arabic, so these go by where things lie and by what is saved."""

    def start(self, *arguments):
        self.app.start(*arguments, settings=QUICK, language="ar")
        first_button = self.app.find(role="button").box
        self.assertGreater(first_button.x, self.app.window.box.width / 2, "nothing is mirrored")

    def press_and_expect(self, key, dx, dy):
        x, y, size, _ = self.app.locate(self.app.find_cursor())
        self.app.key(key)
        self.app.wait_until(
            lambda: self.app.locate(self.app.find_cursor())[:2] == (x + dx * size, y + dy * size),
            f"the cursor to go {key}",
        )

    def click_beside_cursor(self, dx):
        x, y, size, _ = self.app.locate(self.app.find_cursor())
        self.app.click_at(x + dx * size + size // 2, y + size // 2)

    def open(self, text):
        (self.app.home.path / "board.txt").write_text(text)
        self.start("board.txt")
        self.app.find(role="grid")

    def test_mines(self):
        self.start("--game", "mines")
        self.app.key("End")
        self.app.wait_until(
            lambda: self.app.find_cursor().box.x > self.app.window.box.width / 2, "the edge"
        )
        self.press_and_expect("Left", -1, 0)
        self.click_beside_cursor(-7)
        self.app.wait_for_save("mines", steps=1)
        self.assertIn(" o0,0:", self.app.save_path("mines").read_text())

    def test_fifteen(self):
        self.open("fifteen 3x3\n1 2 3\n4 5 6\n0 7 8\n")
        self.press_and_expect("Left", 1, 0)  # the tile goes left, and the cursor is on the gap
        self.click_beside_cursor(1)
        self.app.wait_for_save("fifteen", status="won", steps=2)

    def test_snake(self):
        self.start("--game", "snake")
        self.press_and_expect("Up", 0, -1)
        self.press_and_expect("Left", -1, 0)

    def test_link(self):
        self.open("link 4x2\nAABB\nCDDC\n")
        self.press_and_expect("Right", 1, 0)
        self.app.key("space")
        self.click_beside_cursor(-1)
        self.app.wait_for_save("link", steps=1)
        self.assertRegex(self.app.save_path("link").read_text(), "p(1,0-0,0|0,0-1,0)")


class Keyboard(GeneralTest):
    def assert_cursor_is_in_view(self):
        room, cell = self.app.find(role="grid").box, self.app.find_cursor().box
        self.assertTrue(room.x <= cell.x <= room.x + room.width - cell.width)
        self.assertTrue(room.y <= cell.y <= room.y + room.height - cell.height)

    def test_the_cursor_stays_in_view(self):
        self.app.start(
            "--game",
            "mines",
            size=(500, 400),
            settings={"levels": {"mines": "size=40x30 mines=99"}},
        )
        edges = {
            "Right": "1, column 40",
            "Down": "30, column 40",
            "Left": "30, column 1",
            "Up": "1, column 1",
        }
        for key, place in edges.items():
            self.app.key(*[key] * 45)
            self.wait_for_cursor(f"row {place}$")
            self.assert_cursor_is_in_view()
            self.assertTrue(self.app.board_has_focus())

    def test_a_hint_is_brought_into_view(self):
        stage_game(self.app, "mines", "--size", "30x16", "--mines", 99, share=0.9)
        self.app.start("--game", "mines", size=(360, 294), settings=QUICK)
        self.app.key("ctrl+h")
        self.app.hear("\nCircled")
        self.app.key("ctrl+h")
        self.app.hear("(?s)\nCircled.*\nCovered, row")
        usage.wait_until_asleep(self.app.process.pid, 0.3)
        self.assert_cursor_is_in_view()

    def test_the_focus_leaves_and_comes_back(self):
        self.app.start(settings=QUICK)
        for number, game in enumerate(GAMES, 1):
            for away, back in (("Tab", "shift+Tab"), ("shift+Tab", "Tab"), ("F10", "Escape")):
                with self.subTest(game=game, key=away):
                    self.app.key(f"ctrl+{number}")
                    self.app.wait_until(self.app.board_has_focus, "the board to have the focus")
                    self.app.key(away)
                    self.app.wait_until(lambda: not self.app.board_has_focus(), "the focus to leave")
                    self.app.key(back)
                    self.app.wait_until(self.app.board_has_focus, "the focus to come back")

    def test_the_board_keeps_the_focus_while_it_speaks(self):
        self.app.start("--game", "mines")
        self.app.wait_until(self.app.board_has_focus, "the board to have the focus")
        command = ["xdotool", "key", "--delay", "150", *["Left", "Right"] * 10]
        with subprocess.Popen(command, env=self.desktop.env) as typist:
            answers = {self.app.board_has_focus()}
            while typist.poll() is None:
                answers.add(self.app.board_has_focus())
        self.assertEqual(answers, {True})

    def test_a_dialog_opens_at_its_first_row(self):
        self.app.start("--game", "fifteen")
        for size in (880, 600), (360, 640):
            self.app.resize(*size)
            self.app.action("app.shortcuts")
            row = self.app.find("New Game", "list item")
            self.app.wait_until(lambda row=row: "focused" in row.states, "the first row's focus")
            self.app.close_dialog()

    def test_layouts_with_no_latin_letters(self):
        ctrl, f, z = 37, 41, 52  # key codes
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        self.app.start("--game", "mines", settings=QUICK)
        for layout in ("ru,us", "ru", "gr", "ara"):
            with self.subTest(layout=layout):
                self.desktop.run("setxkbmap", layout)
                self.app.key(f)
                self.wait_for_cursor("^Flag")
                self.app.xdotool("keydown", ctrl, "key", z, "keyup", ctrl)
                self.wait_for_cursor("^Covered")


class Mouse(GeneralTest):
    def test_a_wide_board_turns_in_a_portrait_window(self):
        level = {"mines": "size=30x16 mines=99"}
        self.app.start("--game", "mines", size=(400, 800), settings={"levels": level})
        self.app.key("Down")
        self.wait_for_cursor("row 1, column 2$")
        self.app.click_cell(27, 3, turned=True)
        self.app.wait_for_save("mines", steps=1)
        self.assertIn(" o27,3:", self.app.save_path("mines").read_text())

    def test_zooming_and_panning_make_no_move(self):
        self.app.start("--game", "fifteen", settings={"levels": {"fifteen": "size=12x12"}})
        fitted = self.app.locate(self.app.find_cursor())
        self.app.hover_cell(6, 6)
        self.app.xdotool("keydown", "ctrl", "click", "--repeat", 4, 4, "keyup", "ctrl")
        self.app.wait_until(lambda: self.app.find_cursor().box.width > 2.2 * fitted.width, "a zoom")

        zoomed = self.app.find_cursor().box
        self.app.xdotool("mousedown", 2, "mousemove_relative", 0, 50, "mouseup", 2)
        self.app.wait_until(lambda: self.app.find_cursor().box.y == zoomed.y + 50, "a pan")

        self.app.key("ctrl+0")
        self.app.wait_until(lambda: self.app.locate(self.app.find_cursor()) == fitted, "a fit")
        self.assertFalse(self.app.is_enabled("win.restart"))


class Resting(GeneralTest):
    def assert_sleeps(self):
        usage.wait_until_asleep(self.app.process.pid, 3)

    def test_no_wake_ups_on_a_new_paused_or_finished_board(self):
        stage_game(self.app, "snake", share=1)
        self.app.start("--game", "link", settings=QUICK, toolkit={"gtk-enable-animations": True})
        self.assert_sleeps()

        self.app.action("app.play", "mines")
        self.app.click_cell(4, 4)
        self.app.action("win.pause")
        self.assert_sleeps()

        self.app.action("app.play", "snake")
        finish_game(self.app)
        self.assert_sleeps()


class Styles(GeneralTest):
    def picture_of_board(self):
        """A digest of it in grey, where colour cannot be what tells two apart."""
        crop = "{2}x{3}+{0}+{1}".format(*self.app.locate(self.app.find(role="grid")))
        command = f"import -silent -window root -crop {crop} -colorspace gray -format %# info:"
        return self.desktop.run(*command.split())

    def set_style(self, style):
        self.app.set_setting("color-scheme", "dark" if style == "dark" else "light")
        keyfile = self.app.home.read_keyfile()
        contrast = style == "high contrast"
        keyfile.set_boolean("org/gnome/desktop/a11y/interface", "high-contrast", contrast)
        keyfile.save_to_file(str(self.app.home.keyfile))

    def visit_games(self):
        for game in GAMES:
            self.app.action("app.play", game)
            self.app.action("win.pause")
            self.app.wait_until(lambda: not self.is_paused(), "the game to resume")
            yield game

    def test_a_live_switch_paints_what_a_fresh_start_does(self):
        self.stage_games()
        self.app.xdotool("mousemove", 9999, 9999)

        fresh = {}
        for style in ("dark", "high contrast", "light"):
            self.app.quit()
            self.set_style(style)
            self.app.start()
            for game in self.visit_games():
                usage.wait_until_asleep(self.app.process.pid, 0.3)
                fresh[game, style] = self.picture_of_board()
        self.assertEqual(len(set(fresh.values())), len(fresh))

        for game in self.visit_games():
            for style in ("dark", "high contrast", "light"):
                self.set_style(style)
                self.app.wait_until(
                    lambda: self.picture_of_board() == fresh[game, style], f"{game} in {style}"
                )


if __name__ == "__main__":
    harness.main()
