#!/usr/bin/python3
import re

import harness

LEFT, MIDDLE, RIGHT = 1, 2, 3
ANIMATED = {"gtk-enable-animations": True}

# The 1 at 1,1 touches only the mine in the corner.
CHORD_FIELD = ["*...*.", ".1..*.", "...**."]
ONE_TWO_ONE = [".*.*.", "11211", "00000"]


def squares(rows, kind):
    return [(x, y) for y, row in enumerate(rows) for x, square in enumerate(row) if square == kind]


class Mines(harness.WindowTest):
    def open(self, rows, settings=(), **options):
        path = self.app.home.path / "board.txt"
        path.write_text(f"mines {len(rows[0])}x{len(rows)}\n" + "\n".join(rows))
        settings = {"told-about-assistance": True, **dict(settings)}
        self.app.start(str(path), settings=settings, **options)

    def locate_all(self, cells, turned=False):
        x, y = self.app.locate_cell(0, 0, turned)
        size = self.app.locate_cell(1, 1, turned)[0] - x
        cells = [cell[::-1] for cell in cells] if turned else cells
        return [(x + across * size, y + down * size) for across, down in cells]

    def click_all(self, cells, button=LEFT, turned=False):
        words = []
        for x, y in self.locate_all(cells, turned):
            words += ["mousemove", x, y, "click", "--delay", 0, button]
        self.app.xdotool(*words)

    def moves(self):
        """As the autosave spells them, without their times."""
        path = self.app.save_path("mines")
        lines = re.findall(r"^\d+ ([^\d\s][\d,]*)\S*?(?:\*(\d+))?$", path.read_text(), re.M)
        return [move for move, count in lines for _ in range(int(count or 1))]

    def assert_moves(self, expected):
        self.app.wait_for_save("mines", steps=len(expected.split()))
        self.assertEqual(self.moves(), expected.split())

    def begin_dealt_game(self):
        """Makes the first click, and returns the layout that it was given."""
        self.app.click_cell(4, 4)
        code = self.app.wait_for_save("mines", status="playing", steps=1)["code"]
        return self.app.cli("deal", "--code", code)[0]["rows"]

    def begin_ranked_game(self, **options):
        self.app.start("--game", "mines", **options)
        self.app.action("win.level", "size=9x9 mines=20")
        self.app.find("20", "label")
        return self.begin_dealt_game()

    def test_wins_are_in_the_scores_after_a_restart_and_losses_are_not(self):
        rows = self.begin_ranked_game(toolkit=ANIMATED)
        self.click_all(squares(rows, "."))
        win = self.app.wait_for_save("mines", status="won", assisted=False)
        self.assertGreater(win["metrics"]["path"], 8)

        self.app.click("Play Again", "button")
        self.app.wait_for_save("mines", steps=0)
        rows = self.begin_dealt_game()
        self.click_all(squares(rows, "*")[:1])
        self.app.find("You Hit a Mine", "label")
        self.assertEqual(self.app.find_all(re.compile(r"Rank \d|New "), "label"), [])

        # The same board again, now that its mines have been seen, is no record either.
        self.app.action("win.restart")
        self.app.wait_for_save("mines", steps=0)
        self.click_all([(4, 4), *squares(rows, ".")])
        self.app.wait_for_save("mines", status="won")

        self.app.restart()
        self.app.action("win.scores")
        seconds, milliseconds = divmod(win["milliseconds"], 1000)
        self.app.find(re.compile(rf"^1 · .*{seconds % 60:02}\.{milliseconds // 10:02}"))
        self.assertEqual(len(self.app.find_all(re.compile(r"^\d+ · "), "list item")), 1)

    def test_a_code_copied_before_the_first_click_is_one_board(self):
        self.app.start("--game", "mines")
        self.app.key("ctrl+c")
        self.app.find("This board starts at the marked square.", "label")
        code = self.desktop.run("xclip", "-o", "-selection", "clipboard").strip()
        self.app.click_cell(0, 0)
        self.assertEqual(self.app.wait_for_save("mines", steps=2)["code"], code)

    def test_going_on_after_a_slip_is_assisted(self):
        self.open(ONE_TWO_ONE)
        self.app.click_cell(1, 0)
        self.app.find(re.compile("That was a slip"), "label")
        self.app.click("Go Back", "button")
        self.app.wait_for_save("mines", status="playing")
        self.click_all(squares(ONE_TWO_ONE, "."))
        self.app.wait_for_save("mines", status="won", assisted=True)

    def test_a_flag_never_opens(self):
        self.open(CHORD_FIELD)
        self.app.click_cell(5, 0)
        self.app.click_cell(0, 0, RIGHT)
        self.app.click_cell(0, 0)
        self.app.click_cell(0, 0, MIDDLE)
        self.app.key("Home", "Page_Up", "space", "Return", "m", "space", "Return", "Menu", "f")
        self.assert_moves("o5,0 f0,0 .0,0 ;0,0 .0,0 .0,0 f0,0 f0,0 f0,0 f0,0")

    def test_both_buttons_chord_once_in_any_order(self):
        self.open(CHORD_FIELD, {"mines.left-click-chords": False})
        self.app.click_cell(0, 0, RIGHT)
        number, covered = self.locate_all([(1, 1), (5, 0)])

        for presses in (LEFT, RIGHT), (RIGHT, LEFT):
            for releases in (LEFT, RIGHT), (RIGHT, LEFT):
                press = ["mousemove", *number, "mousedown", presses[0], "mousedown", presses[1]]
                first, second = (["mouseup", button] for button in releases)
                self.app.xdotool(*press, "mousemove", 1279, 1023, *first, *second)
                self.app.xdotool(*press, *first, "mousemove", *covered, *second)
                self.assert_moves("f0,0 c1,1")
                self.app.action("win.restart")
                self.app.wait_for_save("mines", steps=0)
                self.app.click_cell(0, 0, RIGHT)

    def test_ctrl_click_flags_and_f_goes_by_the_pointer(self):
        self.open(CHORD_FIELD)
        (corner,) = self.locate_all([(0, 0)])
        self.app.xdotool("mousemove", *corner, "keydown", "ctrl", "click", LEFT, "keyup", "ctrl")
        self.app.click_cell(5, 0)
        self.app.hover_cell(4, 1)
        self.app.key("f")
        self.assert_moves("f0,0 o5,0 f4,1")

    def test_a_number_flags_its_mines_and_a_click_plays_again(self):
        settings = {"mines.number-flags": True, "mines.click-plays-again": True}
        self.open(["2*..", "*2.*"], settings)
        (corner,) = self.locate_all([(0, 0)])
        self.click_all([(0, 0), (1, 1), (3, 0)])
        self.assert_moves("a0,0 c1,1 o3,0")
        self.assertEqual(self.app.wait_for_save("mines", status="won")["metrics"]["flags"], 2)

        def deals_again():
            self.app.click_at(*corner)
            return "a0,0" not in self.moves()

        self.app.wait_until(deals_again, "a new game")

    def test_a_fixed_square_size_holds_across_levels(self):
        settings = {"mines.fixed-size": True, "mines.square-size": 24, "mines.look": "meadow"}
        self.app.start("--game", "mines", settings=settings, size=(1000, 700))
        for level, mines in ("size=16x16", "40"), ("size=30x16", "99"):
            self.app.action("win.level", level)
            self.app.find(mines, "label")
            (left, _), (right, _) = self.locate_all([(0, 0), (1, 0)])
            self.assertEqual(right - left, 24)

    def test_a_view_opens_with_its_odds_and_gives_hints(self):
        path = self.app.home.path / "view.txt"
        path.write_text("mines 5x3 mines=2\n001..\n001..\n001..\n")
        self.app.start(str(path))
        self.app.find(re.compile("does not say where its mines are"), "label")

        def hears_odds():
            self.app.key("End", "Left", "Right")
            return any("33% chance of a mine" in words for words in self.app.heard())

        self.app.wait_until(hears_odds, "the odds")
        self.app.key("space", "ctrl+h")
        self.app.find(re.compile("Compare the circled 1"), "label")

    def test_flag_mode_flags_and_still_chords(self):
        self.open(CHORD_FIELD, {"mines.left-click-chords": False})
        self.app.click("Flag Mode")
        self.click_all([(0, 0), (1, 1)])
        self.assert_moves("f0,0 c1,1")

    def test_finish_is_offered_once_every_flag_is_placed(self):
        self.open(ONE_TWO_ONE, {"mines.question-marks": True, "mines.look": "classic"})
        self.click_all([(1, 0), (0, 0), (0, 0), (3, 0), (4, 0)], RIGHT)
        self.app.hear("No flags are left")
        self.app.find("Finish", "button")
        self.app.key("alt+f")
        self.assert_moves("f1,0 f0,0 q0,0 f3,0 e")
        self.app.wait_for_save("mines", status="won")

    def test_a_hint_explains_a_pair_and_doubts_a_flag(self):
        self.open(ONE_TWO_ONE)
        self.app.key("ctrl+h")
        self.app.hear("Compare the circled 1 with the boxed 1")
        self.app.key("ctrl+h")
        self.app.hear(r"(?s)A 1-1 pattern.*row 1, column 3")
        self.app.key("f", "ctrl+h")
        self.app.find(re.compile("This flag is wrong"), "label")

    def test_odds_assist_this_game_and_not_the_next(self):
        self.begin_ranked_game(settings={"told-about-assistance": True})
        self.app.click("Show Odds")
        self.app.wait_for_save("mines", assisted=True)
        self.app.find(re.compile("percent chance"), "label")
        self.app.action("win.new-game")
        self.app.wait_until_gone(re.compile("percent chance"), "label")
        self.app.wait_for_save("mines", steps=0, assisted=False)

    def test_odds_are_spoken(self):
        self.open(["01*", "01."])
        self.app.key("o")
        self.app.find(re.compile("percent chance"), "label")

        def hears_odds():
            self.app.key("End", "Left", "Right")
            return any("50% chance of a mine" in words for words in self.app.heard())

        self.app.wait_until(hears_odds, "the odds")

    def test_quick_sliding_clicks_all_count(self):
        rows = ["*" * 10, "." * 10, "." * 10, "*" * 10, "2" + "." * 9]
        self.open(rows, toolkit=ANIMATED)
        cells = squares(rows, ".")[:20]
        words = []
        for x, y in self.locate_all(cells):
            words += ["mousemove", x, y, "mousedown", LEFT, "mousemove", x + 3, y + 3]
            words += ["mouseup", LEFT, "sleep", 0.03]
        self.app.xdotool(*words)
        self.assert_moves(" ".join(f"o{x},{y}" for x, y in cells))

    def test_expert_can_be_reached_at_any_size(self):
        self.app.start("--game", "mines")
        self.app.action("win.level", "size=30x16 mines=99")
        self.app.find("99", "label")
        for count, size in enumerate([(360, 640), (760, 520), (1280, 1000)]):
            self.app.resize(*size)
            self.app.key("Home", "Page_Up", "End", "Page_Down")
            self.app.hear("row 16, column 30")
            x, y, width, height = self.app.locate(self.app.find_cursor())
            self.assertGreaterEqual(width, 20)
            self.app.click_at(x + width // 2, y + height // 2, RIGHT)
            self.assert_moves("f29,15 " * (count + 1))

    def test_a_deal_that_cannot_be_made_says_so(self):
        self.app.start("--game", "mines")
        self.app.action("win.level", "size=9x9 mines=1 difficulty=hard start=4,4")
        self.app.find("1", "label")
        self.app.key("space")
        self.app.find(re.compile("No such board could be dealt"))

    def test_a_long_game_resumes_with_its_clock(self):
        self.open(["1..", "*..", "..*"], size=(360, 640))
        self.app.click_cell(1, 1)
        self.app.wait_for_save("mines", steps=1, status="playing")
        path = self.app.save_path("mines")

        for seconds, shown in (16 * 60 + 38, r"16:(39|4\d)"), (59 * 60 + 58, r"1:00:\d\d"):
            self.app.quit()
            path.write_text(re.sub(r"clock: \d+", f"clock: {seconds}000", path.read_text()))
            self.app.start()
            self.app.key("space")
            clock = self.app.find(re.compile(shown), "label")
            self.assertTrue(0 <= clock.box.x <= 360 - clock.box.width)


if __name__ == "__main__":
    harness.main()
