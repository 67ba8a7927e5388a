#!/usr/bin/python3
import re
import string

import harness

ANIMATED = {"gtk-enable-animations": True}
SHUFFLE = "Shuffle (+20 s)"


class Link(harness.WindowTest):
    def open(self, *rows, shift="none", settings=(), **options):
        path = self.app.home.path / "board.txt"
        path.write_text(f"link {len(rows[0])}x{len(rows)} shift={shift}\n" + "\n".join(rows))
        settings = {"told-about-assistance": True, **dict(settings)}
        self.app.start(str(path), settings=settings, **options)

    def click_all(self, *cells, turned=False):
        """In one burst, 20 ms apart."""
        words = []
        for x, y in [self.app.locate_cell(*cell, turned) for cell in cells]:
            words += ["mousemove", x, y, "click", "--delay", 0, 1, "sleep", 0.02]
        self.app.xdotool(*words)

    def read_board(self, width, height):
        """As board text, from what the screen reader says of each row."""
        letters = {"Empty": ".", "Wall": "#"}
        rows = []
        self.app.key("Home", "Page_Up")
        for _ in range(height):
            self.app.key("F3")
            names = self.app.hear(rf"\A([\w ]+\n){{{width - 1}}}[\w ]+(\n|\Z)").split("\n")[:width]
            for name in names:
                letters.setdefault(name, string.ascii_uppercase[len(letters)])
            rows.append("".join(letters[name] for name in names))
            self.app.key("Down")
        return f"link {width}x{height}\n" + "\n".join(rows)

    def win(self, width, height):
        moves = self.app.cli("solve", "link", "-", input=self.read_board(width, height))[0]["moves"]
        self.click_all(*[cell for pair in moves for cell in pair])
        return self.app.wait_for_save("link", status="won")

    def test_a_win_is_in_the_scores_after_a_restart(self):
        self.app.start("--game", "link", toolkit=ANIMATED)
        save = self.win(8, 6)
        self.assertEqual((save["steps"], save["assisted"]), (24, False))

        self.app.restart()
        self.app.action("win.scores")
        seconds, milliseconds = divmod(save["milliseconds"], 1000)
        self.app.find(re.compile(rf"{seconds % 60:02}\.{milliseconds // 10:02}"))

    def test_a_stage_keeps_its_stars_and_shows_its_best(self):
        self.app.start("--game", "link", size=(880, 680))
        self.app.action("win.level", "stage=1")
        self.app.find("Hints Left")
        self.assertEqual(self.win(6, 4)["metrics"]["stars"], 3)
        self.app.find(re.compile(r"^Your Best: \d"), "label")
        self.app.quit()
        self.assertEqual(list(self.app.setting("scores.stars").values()), [3])

    def test_a_dead_end_offers_undo_and_a_shuffle_that_wins(self):
        self.open("AB.CC", "BA...")
        self.click_all((3, 0), (4, 0))
        self.app.find("No pair can be linked.", "label")
        self.assertEqual(len(self.app.find_all("Undo", "button")), 2)

        self.app.click(SHUFFLE, "button")
        self.app.hear("shuffled")
        self.app.wait_until_gone("No pair can be linked.", "label")
        save = self.win(5, 2)
        self.assertEqual(save["score"], save["milliseconds"] + 20000)

    def test_undo_and_restart_leave_a_dead_end(self):
        self.open("AB.CC", "BA...")
        start = self.read_board(5, 2)
        for key in "ctrl+z", "ctrl+r":
            self.click_all((3, 0), (4, 0))
            self.app.find("No pair can be linked.", "label")
            self.app.key(key)
            self.app.wait_until_gone("No pair can be linked.", "label")
            self.assertEqual(self.read_board(5, 2), start)

    def test_the_third_of_three_quick_clicks_is_picked(self):
        self.open("000011", toolkit=ANIMATED)
        self.click_all((0, 0), (1, 0), (2, 0))
        self.assertEqual(self.read_board(6, 1), "link 6x1\n..CCDD")
        self.click_all((3, 0))
        self.app.wait_for_save("link", steps=2)

    def test_clicks_count_while_tiles_slide(self):
        self.open("00112233", shift="left", toolkit=ANIMATED)
        self.click_all(*[(0, 0), (1, 0)] * 4)
        self.app.wait_for_save("link", status="won", steps=4)

    def test_undo_clears_the_pick(self):
        self.open("1001", "2332")
        self.click_all((1, 0), (2, 0), (0, 0))
        self.app.hear("Picked: Star")
        self.app.key("ctrl+z")
        self.click_all((3, 0))
        self.app.hear("Picked: Star")
        self.assertNotIn(".", self.read_board(4, 2))

    def test_a_refusal_says_why_and_another_face_is_picked(self):
        self.open("01.22", "10...")
        self.click_all((0, 0), (1, 1))
        self.app.find("This line needs 3 turns, and only two are allowed.", "label")
        self.click_all((0, 0), (3, 0), (4, 0))
        self.app.hear("Linked: Moon")

    def test_a_hint_leads_back_from_a_lost_board(self):
        self.open("01.00", "10.22", "33.44")
        self.click_all((3, 0), (4, 0), (3, 1), (4, 1))
        self.app.key("ctrl+h")
        self.app.find(re.compile("cannot be cleared.*2 pairs ago"), "label")
        self.assertEqual(len(self.app.find_all(SHUFFLE, "button")), 2)
        self.app.find("Go Back", "button").activate()
        self.app.wait_until_gone("Go Back", "button")
        self.app.key("ctrl+h")
        self.app.find(re.compile("leads to a win"), "label")

    def test_keys_jump_between_twins_and_count(self):
        self.open("0110", "2002")
        self.app.key("Home", "Page_Up", "l")
        self.app.hear("Heart: 4 tiles")
        self.app.key("c")
        self.app.hear("4 pairs can be linked")
        self.app.key("j", "j")
        self.app.hear("Heart, row 2, column 2")
        self.app.key("shift+j", "space", "shift+j", "space")
        self.app.hear("Linked: Heart. 6 tiles")

    def test_shuffles_run_down_a_time_limit(self):
        self.app.start("--game", "link")
        self.app.action("win.level", "size=8x6 minutes=1")
        self.app.find(role="progress bar")
        self.app.key("s", "s", "s")
        self.app.hear("Time Is Up")

        self.app.action("win.undo")
        self.app.wait_for_save("link", status="playing", steps=2)

    def test_a_wide_board_lies_on_its_side_with_its_rule(self):
        self.open(*["0123456789ABCDEFGHIJ"] * 2, shift="left", size=(360, 640))
        self.click_all((0, 0), (0, 1), turned=True)
        self.app.hear("Linked: Heart")
        self.click_all((0, 0), (0, 1), turned=True)
        self.app.hear("Linked: Star")

    def test_the_largest_stage_fits_a_phone(self):
        """No stage is wider or taller than this one, as test-deal.c checks."""
        self.app.start("--code", "LINK-1M1A6-N2231-1K25W-G", size=(360, 640))
        first, second, last = (self.app.locate_cell(*c, True) for c in [(0, 0), (1, 0), (19, 9)])
        half = (second[1] - first[1]) // 2
        x, _, width, _ = self.app.locate(self.app.window)
        counter = self.app.locate(self.app.find("Tiles Left", "label"))
        hint = self.app.locate(self.app.find("Hint", "button"))
        self.assertGreaterEqual(half, 9)
        self.assertGreaterEqual(first[0] - half, x)
        self.assertLessEqual(last[0] + half, x + width)
        self.assertGreaterEqual(first[1] - half, counter.y + counter.height)
        self.assertLessEqual(last[1] + half, hint.y)

    def test_faces_are_named_in_the_chosen_set(self):
        self.open("0011", settings={"link.faces": "no-such-set"})
        self.click_all((0, 0))
        self.app.hear("Picked: Heart")
        self.app.action("app.preferences")
        self.app.click("Mahjong", "button")
        self.app.close_dialog()
        self.click_all((2, 0), (3, 0))
        self.app.hear("Linked: Two of Dots")

    def test_a_rush_goes_on_to_its_next_board_and_is_scored_when_time_is_up(self):
        self.app.start("--game", "link")
        self.app.action("win.level", "rush=on")
        self.app.find("Board", "label")
        moves = self.app.cli("solve", "link", "-", input=self.read_board(12, 8))[0]["moves"]
        self.click_all(*[cell for pair in moves for cell in pair])
        self.app.hear("Board 2 of 10")

        def shuffle_the_time_away():
            self.app.key("s")
            return self.app.find_all("Time Is Up")

        self.app.wait_until(shuffle_the_time_away, "the time to run out")
        points = self.app.wait_for_save("link", status="lost")["score"]
        self.assertGreaterEqual(points, 12 * 100 + 500)
        self.app.restart()
        self.app.action("win.scores")
        self.app.find(re.compile(rf"\b{points}\b"))


if __name__ == "__main__":
    harness.main()
