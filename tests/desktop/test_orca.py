#!/usr/bin/python3
"""Plays each game to its end with the keyboard, knowing only what the real Orca says."""

import itertools
import re
from collections import deque

import harness
import tour
from harness.orca import OrcaApp, OrcaDesktop

STEPS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}
PLACE = r"row (\d+), column (\d+)$"


def step(cell, key):
    return cell[0] + STEPS[key][0], cell[1] + STEPS[key][1]


def around(cell):
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {cell}


class Listener(harness.WindowTest):
    desktop_type = OrcaDesktop
    app_type = OrcaApp

    def ask(self, keys, pattern="\n"):
        """Presses keys, and returns the words that match. Only announcements have line ends."""
        self.app.heard().clear()
        self.app.key(*keys.split())
        return self.app.hear(pattern)

    def go_to(self, x, y):
        """Returns what is said of the cell."""
        keys = "Home Page_Up" + " ctrl+Right" * x + " ctrl+Down" * y
        words = self.ask(keys, rf"^.*, row {y + 1}, column {x + 1}$")
        return words.rsplit(", row", 1)[0]


class BlindPlayer(Listener):
    """The Flatpak's tests run each subclass again."""

    def begin(self, game, level):
        settings = {"levels": {game: level}, "told-about-assistance": True}
        self.app.start("--game", game, settings=settings)
        size = re.search(r"(\d+) × (\d+)", self.ask("F2", r"\d × \d"))
        self.width, self.height = int(size[1]), int(size[2])

    def read_board(self):
        board = {}
        for y in range(self.height):
            self.go_to(0, y)
            names = self.ask("F3", rf"(.+\n){{{self.width}}}").splitlines()
            board.update({(x, y): names[x] for x in range(self.width)})
        return board


class Launches(BlindPlayer):
    has_second_try = False

    def test_every_launch_speaks_the_cursor_and_the_first_arrow_key(self):
        for _ in range(20):
            self.app.start("--code", "MINES-1995B-011NG-473T")
            if self.app.installation.is_current:
                self.app.hear("Starting square, row 5, column 5$")
            self.ask("Right", "^Covered, row 5, column 6$")
            self.app.quit()


class Window(BlindPlayer):
    def test_each_cell_is_spoken_after_a_move(self):
        self.app.start("--code", "MINES-1995B-011NG-473T")
        self.ask("space", "^Opened")
        self.ask("Right", "^(Clear|[1-8]), row 5, column 6$")
        self.ask("Up", "^(Clear|[1-8]), row 4, column 6$")

    def test_toasts_are_spoken_on_the_board_and_off_it(self):
        self.app.start("--code", "MINES-1995B-011NG-473T")
        self.ask("alt+Home", "^Mines")
        self.ask("ctrl+v", "The clipboard holds no")
        self.ask("ctrl+1", "row 5")
        self.ask("space", "^Opened")
        self.ask("ctrl+c", "(?i)copied")
        self.ask("ctrl+n", "(?i)put aside")

    def test_no_page_is_called_by_a_class_name(self):
        self.app.start("--game", "link")
        for key in "ctrl+1", "ctrl+t", "alt+Home", "ctrl+2", "alt+Home":
            n_heard = len(self.app.heard())
            self.app.key(key)
            self.app.wait_until(
                lambda n=n_heard: re.search("button|row|tab", " ".join(self.app.heard()[n:])),
                lambda: f"a new page among {self.app.heard()}",
            )
        self.assertNotRegex("\n".join(self.app.heard()), r"\b(Gtk|Adw|Recess)[A-Z]")


class Pages(Listener):
    def open(self, action, game, greeting):
        self.app.start("--game", game)
        self.app.action(action, game)
        self.app.hear(greeting)
        self.app.listen_to_the_end()

    def test_every_page_says_where_the_focus_is(self):
        tour.start(self.app)
        for visit in tour.visit_pages, tour.visit_matches, tour.visit_dialogs:
            for stop in visit(self.app):
                self.app.hear(stop.greeting)

    def test_controls_say_their_values(self):
        self.open("win.together", "snake", "Start Match")
        self.ask("w", "Blue has joined")
        self.ask("Tab", "Classic")
        self.ask("Tab " * 6, "^Back")

        self.app.action("win.choose", "snake")
        self.app.hear("^Classic")
        self.ask("shift+Tab " * 4, "^Step by Step")
        self.ask("space", "(?i)selected|pressed")

    def test_a_lesson_is_begun_by_ear(self):
        self.open("win.learn", "mines", "^Start")
        self.ask("Return", r"(?s)Step 1 of 4.*A number says.*Flag a square.*Covered, row")
        self.ask("Return", "Now it is your turn")
        words = self.ask("Return", r"(?s)Step 2 of 4.*Covered, row")
        row, column = re.findall(r"Covered, row (\d+), column (\d+)", words)[-1]
        self.go_to(int(column) - 1, int(row) - 1)
        self.ask("f", r"That is the idea|Solved\.")


class Mines(BlindPlayer):
    def find_safe_cells(self, board):
        """By single numbers, which are enough for an easy deal."""
        covered = {cell for cell, name in board.items() if name == "Covered"}
        numbers = {cell: int(name) for cell, name in board.items() if name.isdigit()}
        mines = set()
        for cell, number in numbers.items():
            if len(around(cell) & covered) == number:
                mines |= around(cell) & covered
        satisfied = [
            cell for cell, number in numbers.items() if len(around(cell) & mines) == number
        ]
        return {near for cell in satisfied for near in around(cell) & covered} - mines

    def test_clears_the_field_by_ear(self):
        self.begin("mines", "size=6x5 mines=5 difficulty=easy")
        self.assertEqual(set(self.read_board().values()), {"Covered"})

        safe, words = [(2, 2)], ""
        while "Field Cleared" not in words:
            safe = safe or sorted(self.find_safe_cells(self.read_board()))
            if self.go_to(*safe.pop()) == "Covered":
                words = self.ask("space")
        self.app.wait_for_save("mines", status="won", assisted=False)

    def test_hears_a_hint_and_a_loss(self):
        self.begin("mines", "size=9x9 mines=30 deal=classic")
        self.assertRegex(self.ask("ctrl+h", "always safe"), "\nCovered, row")

        for y, x in itertools.product(range(9), range(9)):
            if self.go_to(x, y) == "Covered" and "You Hit a Mine" in self.ask("space"):
                break
        self.assertEqual(self.go_to(x, y), "Exploded mine")

    def test_nothing_hidden_leaks(self):
        self.begin("mines", "size=9x9 mines=20")
        self.go_to(4, 4)
        self.ask("space", "Opened")
        board = self.read_board()
        self.assertRegex(" ".join(board.values()), r"^((Covered|Clear|[1-8]) ?)+$")

        self.go_to(4, 4)
        self.assertIn(f"Northeast: {board[5, 3]}\nEast: {board[5, 4]}\n", self.ask("F4"))

        self.ask("ctrl+p", "Paused")
        self.ask("F3 F4 ctrl+Right", "Paused, row 5, column 6")
        self.assertEqual(self.go_to(1, 1), "Paused")
        for name in self.app.names(role="grid cell"):
            self.assertRegex(name, r"^(Paused, row \d, column \d|Mines)$")


class Fifteen(BlindPlayer):
    def solve(self, tiles):
        """The arrows that slide the tiles home, by breadth-first search."""
        goal = (*range(1, len(tiles)), 0)
        routes, queue = {tiles: ()}, deque([tiles])
        while goal not in routes:
            tiles = queue.popleft()
            gap = tiles.index(0)
            for key, (dx, dy) in STEPS.items():
                x, y = gap % self.width - dx, gap // self.width - dy
                if 0 <= x < self.width and 0 <= y < self.height:
                    slid = list(tiles)
                    slid[gap], slid[y * self.width + x] = slid[y * self.width + x], 0
                    if (slid := tuple(slid)) not in routes:
                        routes[slid] = (*routes[tiles], key)
                        queue.append(slid)
        return routes[goal]

    def test_solves_by_ear(self):
        self.begin("fifteen", "size=3x2")
        names = self.read_board().values()
        keys = self.solve(tuple(0 if name == "Gap" else int(name.split(",")[0]) for name in names))

        for key in keys[:-1]:
            self.ask(key, rf"\d moved {key.lower()}")
        self.assertRegex(self.ask(keys[-1], "Solved!"), r"(?s)moved.*Solved!.*Time")
        self.app.wait_for_save("fifteen", status="won", steps=len(keys))


class Snake(BlindPlayer):
    def test_finds_food_and_the_wall_by_ear(self):
        self.begin("snake", "size=12x10 pace=step")
        words = self.ask("Up", "Heading")
        while "2 points" not in words:
            heading = re.search(r"Heading (\w+)", words)[1].title()
            back = next(key for key in STEPS if step(STEPS[heading], key) == (0, 0))
            free = [key for key in STEPS if key != back and f"{key} is blocked" not in words]
            food = re.search(r"Food: (.*?)\.", words)[1]
            words = self.ask(max(free, key=lambda key: key.lower() in food), "Heading")

        ahead = re.search(r"Heading (\w+)\. (\d+) free cells? ahead, then a wall", words)
        for _ in range(int(ahead[2])):
            self.ask(ahead[1].title(), "Heading")
        self.ask(ahead[1].title(), "You Hit a Wall")

    def test_fills_the_board_by_ear(self):
        self.begin("snake", "size=4x4 pace=step")
        cells = {name: cell for cell, name in self.read_board().items()}
        keys = {key[0]: key for key in STEPS}
        cycles = (["RRRD", "UDLL", "URRD", "ULLL"], ["DLLL", "DRRU", "DULL", "RRRU"])
        head = cells["Head"]
        cycle = next(c for c in cycles if step(head, keys[c[head[1]][head[0]]]) != cells["Tail"])

        words = ""
        while "You Filled the Board!" not in words:
            key = keys[cycle[head[1]][head[0]]]
            words, head = self.ask(key, "Heading|You Filled"), step(head, key)


class Link(BlindPlayer):
    def can_link(self, tiles, a, b):
        ends = {a}
        for _ in range(3):
            for cell, key in itertools.product(list(ends), STEPS):
                x, y = cell = step(cell, key)
                while cell not in tiles and -1 <= x <= self.width and -1 <= y <= self.height:
                    ends.add(cell)
                    x, y = cell = step(cell, key)
                if cell == b:
                    return True
        return False

    def find_pair(self, tiles):
        pairs = itertools.combinations(tiles, 2)
        return next(
            ((a, b) for a, b in pairs if tiles[a] == tiles[b] and self.can_link(tiles, a, b)), None
        )

    def read_tiles(self):
        return {cell: name for cell, name in self.read_board().items() if name != "Empty"}

    def test_clears_the_board_by_ear(self):
        self.begin("link", "size=4x4")
        tiles, words = self.read_tiles(), ""
        while tiles:
            if not (pair := self.find_pair(tiles)):
                self.ask("s", "shuffled")
                tiles = self.read_tiles()
                continue

            self.go_to(*pair[0])
            self.ask("space")
            while not self.ask("j", PLACE).endswith(f"{pair[1][1] + 1}, column {pair[1][0] + 1}"):
                pass
            words = self.ask("space", f"Linked: {tiles[pair[0]]}")
            del tiles[pair[0]], tiles[pair[1]]
        self.assertIn("Board Cleared", words)


if __name__ == "__main__":
    harness.main()
