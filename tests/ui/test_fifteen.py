#!/usr/bin/python3
import re
import time

import harness
from harness import usage

ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
GAP_STEPS = {"U": (0, 1), "D": (0, -1), "L": (1, 0), "R": (-1, 0)}

# Five moves from the goal: Left, Left, Up, Up and Left.
NEARLY = "1 2 3 4/0 5 6 8/9 10 7 12/13 14 11 15"
TOLD = {"told-about-assistance": True}


class Fifteen(harness.WindowTest):
    def open(self, position=NEARLY, **options):
        (self.app.home.path / "position.txt").write_text(position)
        self.app.start("position.txt", **options)
        self.app.find(role="grid")

    def wait_for_rows(self, position):
        """Reads the tiles as a screen reader's user would, from the top row down."""
        self.app.key("Page_Up")
        for row in position.split("/"):
            tiles = ["Gap" if tile == "0" else f"{tile}(, in place)?" for tile in row.split()]
            self.app.key("F3")
            self.app.hear("(?m)^" + "\n".join(tiles) + "$")
            self.app.key("ctrl+Down")

    def color_at(self, x, y):
        """Red, green and blue, at a point that is measured in cells and clear of any number."""
        left, top = self.app.locate_cell(0, 0)
        size = self.app.locate_cell(1, 0)[0] - left
        crop = f"1x1+{left + int((x - 0.5) * size)}+{top + int((y - 0.5) * size)}"
        path = self.app.home.path / "pixel.rgb"
        self.desktop.run("import", "-silent", "-window", "root", "-crop", crop, "-depth", "8", path)
        return tuple(path.read_bytes())

    def wait_for_color(self, x, y, wanted):
        def is_close():
            return all(abs(a - b) < 40 for a, b in zip(self.color_at(x, y), wanted))

        self.app.wait_until(is_close, lambda: f"{wanted}, not {self.color_at(x, y)}")

    def test_a_win_by_clicks_and_keys_is_kept(self):
        self.app.start("--game", "fifteen", settings={"levels": {"fifteen": "size=3x3"}})
        self.app.find(role="grid")
        self.app.quit()
        board = re.search(r"fifteen 3x3.*\n(?:.*\n){3}", self.app.save_path("fifteen").read_text())
        moves = self.app.cli("solve", "fifteen", "-", input=board[0])[0]["moves"]
        y, x = divmod(board[0].split()[-9:].index("0"), 3)

        self.app.start("--game", "fifteen")
        for i, move in enumerate(moves):
            x, y = x + GAP_STEPS[move][0], y + GAP_STEPS[move][1]
            if i % 2:
                self.app.key(ARROWS[move])
            else:
                self.app.click_cell(x, y)
        self.app.wait_for_save("fifteen", status="won", steps=len(moves), assisted=False)
        self.app.find(re.compile(f"^{len(moves)} moves?, the best possible!"))

        milliseconds = self.app.saved("fifteen")["milliseconds"]
        self.app.restart()
        self.app.action("win.scores")
        self.app.find(re.compile(rf"\b0?{milliseconds // 60000}:{milliseconds // 1000 % 60:02}\."))

    def test_undo_returns_the_board_and_says_what_it_costs(self):
        self.app.start("--game", "fifteen")
        self.app.find(role="grid")
        self.app.key("Left", "Right")
        self.app.hear("moved")
        self.app.key("ctrl+z")
        self.app.find(re.compile("assisted", re.IGNORECASE))
        self.app.restart(settings=TOLD)
        made = self.app.saved("fifteen")["steps"]
        self.app.action("win.undo")
        self.app.wait_for_save("fifteen", steps=made - 1, assisted=True)

    def test_the_clock_runs_from_the_first_move_to_the_last(self):
        self.open("1 2 3/4 5 6/0 7 8")
        time.sleep(1.2)  # time that must not count
        self.assertIn("0:00", self.app.labels())
        before = time.monotonic()
        self.app.key("Left", "Left")
        self.app.hear("Solved")
        longest = (time.monotonic() - before) * 1000
        time.sleep(1.2)
        self.app.quit()
        self.assertLessEqual(self.app.saved("fifteen")["milliseconds"], longest)

    def test_runs_refusals_and_dragging(self):
        self.open()
        self.app.click_cell(2, 2)
        self.app.hear("Tile 7 is not in line with the gap")
        self.app.click_cell(2, 1)
        self.app.key("shift+Up")
        self.wait_for_rows("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")

        self.app.xdotool("mousedown", 1)  # on tile 7, which goes down with 11
        self.app.hover_cell(2, 2)
        self.app.xdotool("mouseup", 1)
        self.app.hover_cell(2, 1)
        self.app.xdotool("mousedown", 1)  # on the gap, which follows
        self.app.hover_cell(1, 1)
        self.app.hover_cell(1, 0)
        self.app.xdotool("mouseup", 1)
        self.wait_for_rows("1 0 3 4/5 2 6 8/9 10 7 12/13 14 11 15")

    def test_hover_control_and_arrows_that_move_the_gap(self):
        self.open(settings={"fifteen.hover-control": True, "fifteen.arrows-move-gap": True})
        self.app.hover_cell(0, 1)
        self.app.hover_cell(2, 1)
        self.app.hear("6 moved left")
        self.app.xdotool("keydown", "ctrl")
        self.app.hover_cell(3, 1)
        self.app.xdotool("keyup", "ctrl")
        self.app.key("Down")
        self.wait_for_rows("1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15")

    def test_the_lesson_names_each_step_and_a_hint_its_move(self):
        self.open("4 1 3/0 2 6/7 5 8", settings=TOLD)
        self.app.key("t")
        self.app.find("Next, bring 1 to row 1, column 1.")
        self.app.key("ctrl+h")
        self.app.find(re.compile("Lead the gap in front of 1. Slide 4 down."))
        self.app.key("s", "a")
        self.app.find(re.compile("^2 and 3 end the row"))
        self.app.key("w", "w", "a")
        self.app.wait_for_save("fifteen", status="won", assisted=True)

    def test_space_scrambles_again_unless_the_cursor_is_on_a_tile(self):
        self.open()
        self.app.key("ctrl+Right", "space")
        self.app.hear("5 moved left")
        self.app.wait_for_save("fifteen", steps=1)
        self.app.key("space")
        self.app.wait_for_save("fifteen", steps=0)

    def solution(self, board):
        moves = self.app.cli("solve", "fifteen", "-", input=board)[0]["moves"]
        return [ARROWS[move] for move in moves]

    def deal(self, *options):
        return self.app.cli("deal", "fifteen", "--seed", "1", *options)[0]["code"]

    def test_a_blindfold_solve_ends_at_done(self):
        code = self.deal("--size", "3x2", "--mode", "blindfold")
        self.open(code)
        self.app.key(*self.solution(code))
        self.app.key("F3")
        self.app.hear("Hidden tile")
        self.app.click("Done")
        self.app.wait_for_save("fifteen", status="won")

    def test_a_relay_goes_on_with_a_smaller_board(self):
        code = self.deal("--size", "3x2", "--mode", "relay")
        self.open(code)
        self.app.key(*self.solution(code))
        self.app.hear("Board 2 of 2")
        self.wait_for_rows("0 3/2 1")

    def win_the_saved_deal(self):
        self.app.restart()
        self.app.find(role="grid")
        board = re.search(r"fifteen 3x3.*\n(?:.*\n){3}", self.app.save_path("fifteen").read_text())
        self.app.key(*self.solution(board[0]))
        self.app.wait_for_save("fifteen", status="won")

    def test_experts_get_splits_against_their_best_and_the_solve_as_text(self):
        settings = {"expert-figures": True, "levels": {"fifteen": "size=3x3"}}
        self.app.start("--game", "fifteen", settings=settings)
        self.win_the_saved_deal()
        self.app.action("win.export", "solve")
        self.app.find("Copied")

        self.app.action("win.new-game")
        self.app.wait_for_save("fifteen", steps=0)
        self.win_the_saved_deal()
        self.app.key("F10")
        self.app.find("Splits").activate()
        self.app.find(re.compile(r"^Row 1 · \d"))
        self.app.find(re.compile(r"^Best: \d.*, \d+ moves?$"))

    def test_solve_stops_on_a_key_and_goes_on(self):
        self.app.start("--game", "fifteen", settings={**TOLD, "levels": {"fifteen": "size=6x6"}})
        self.app.action("win.autoplay")
        self.app.wait_until(lambda: self.app.saved("fifteen").get("steps"))
        self.app.key("x")
        self.app.wait_until(lambda: not self.app.action_state("win.autoplay"))

        self.app.quit()
        self.open()
        self.app.key("ctrl+h")
        self.app.find("Slide 5 left. The shortest solution takes 5 moves.")
        self.app.action("win.autoplay")
        self.app.wait_for_save("fifteen", status="won", steps=5)

    def test_an_impossible_position_can_be_repaired(self):
        (self.app.home.path / "position.txt").write_text("3x3:1,2,3,4,0,6,8,5,7")
        self.app.start("position.txt")
        self.app.click("Swap 7 and 8")
        self.app.wait_until_gone("Swap 7 and 8")
        self.wait_for_rows("1 2 3/4 0 6/7 5 8")

    def test_the_goal_is_shown_until_the_next_input(self):
        self.open()
        gap = self.color_at(0.2, 1.5)
        self.app.key("g")
        self.app.find("This is the goal.")
        self.wait_for_color(3.2, 3.5, gap)
        self.app.key("Left")
        self.app.wait_until_gone("This is the goal.")
        self.wait_for_rows(NEARLY)

    def test_tiles_change_color_with_the_width_of_the_board(self):
        """Both boards have cells of the largest size."""
        self.open("5 2/4 3/1 0", size=(1000, 900), settings={"fifteen.coloring": "row"})
        self.wait_for_color(0.2, 0.5, (0x8F, 0xDC, 0xA4))
        (self.app.home.path / "wider.txt").write_text("5 2 3/4 1 6/8 7 0")
        self.app.launch("wider.txt").wait()
        self.wait_for_color(0.2, 0.5, (0xF9, 0xDC, 0x6B))

    def test_a_chosen_picture_goes_on_to_the_next_game(self):
        self.open()
        self.app.click("Picture")
        self.app.find("Coral Reef").activate()
        self.app.wait_until(lambda: self.app.setting("fifteen.picture") == "reef")
        self.app.action("win.new-game")
        self.app.quit()
        self.assertIn("picture: reef", self.app.save_path("fifteen").read_text())

    def test_a_thumbnail_shows_its_picture_without_numbers(self):
        def picture_thumbnail():
            usage.wait_until_asleep(self.app.process.pid, 0.2)
            x, y, width, height = self.app.locate(self.app.find("Fifteen", "image"))
            path = self.app.home.path / "thumbnail.rgb"
            crop = f"{width}x{height}+{x}+{y}"
            self.desktop.run("import", "-silent", "-window", "root", "-crop", crop, path)
            return path.read_bytes()

        def list_unfinished():
            self.app.key("ctrl+l")
            self.app.click("Unfinished Games", "button")
            self.app.find("Delete", "button")

        settings = {"fifteen.picture": "reef", "levels": {"fifteen": "size=3x3"}}
        self.app.start("--game", "fifteen", settings=settings)
        self.app.key("Left", "Right", "ctrl+n")
        self.app.find("Bring Back", "label")
        self.app.restart("--game", "fifteen", settings={"fifteen.picture-numbers": False})
        list_unfinished()
        plain = picture_thumbnail()
        self.app.restart("--game", "fifteen", settings={"fifteen.picture-numbers": True})
        list_unfinished()
        self.app.wait_until(lambda: picture_thumbnail() == plain, "the same thumbnail")

    def test_a_photo_is_upright_and_outlives_its_file(self):
        self.open()
        photo = self.app.home.path / "photo.jpg"
        self.desktop.run("convert", "-size", "100x200", "xc:red", "xc:blue", "+append", photo)
        # Exif that says to turn it a quarter clockwise, which puts the red half on top.
        exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
        photo.write_bytes(b"\xff\xd8\xff\xe1\0" + bytes([len(exif) + 2]) + exif + photo.read_bytes()[2:])
        self.app.launch(photo).wait()
        self.wait_for_color(3.6, 0.6, (255, 0, 0))

        self.app.quit()
        photo.unlink()
        self.app.start(settings={"fifteen.picture": ""})
        self.wait_for_color(3.6, 0.6, (255, 0, 0))
        self.wait_for_color(0.6, 3.6, (0, 0, 255))

    def test_a_photo_lifts_the_pause_that_fetching_it_caused(self):
        self.open()
        photo = self.app.home.path / "photo.png"
        self.desktop.run("convert", "-size", "100x100", "xc:red", photo)
        self.app.key("Down")
        self.app.action("win.pause")
        self.app.launch(photo).wait()
        self.wait_for_color(3.6, 0.6, (255, 0, 0))

    def test_a_broken_or_huge_photo_gets_a_message(self):
        self.open()
        photo = self.app.home.path / "photo.jpg"
        self.desktop.run("convert", "-size", "200x200", "plasma:", photo)
        whole = photo.read_bytes()
        size = whole.index(b"\xff\xc0") + 5
        huge = whole[:size] + (30000).to_bytes(2, "big") * 2 + whole[size + 4 :]

        for content, words in (whole[: len(whole) // 2], "is damaged"), (huge, "is too large"):
            photo.write_bytes(content)
            self.app.launch(photo).wait()
            self.app.find(re.compile(f"“photo.jpg” {words}"))
            self.app.key("Escape")
            self.app.wait_until_gone(re.compile(words))
        self.assertEqual(self.app.setting("fifteen.picture"), "")

    def test_the_board_does_not_mirror_in_arabic(self):
        self.open("1 2 3/4 5 6/0 7 8", language="ar")
        grid = self.app.locate(self.app.find(role="grid"))
        gap = self.app.locate(self.app.find_cursor())
        self.assertLess(gap.x + gap.width, grid.x + grid.width / 2)
        self.app.click_at(gap.x + gap.width * 3 // 2, gap.y + gap.height // 2)
        self.app.key("Left")
        self.app.wait_for_save("fifteen", status="won", steps=2)


if __name__ == "__main__":
    harness.main()
