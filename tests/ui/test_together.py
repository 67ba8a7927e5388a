#!/usr/bin/python3
"""Two people at one keyboard, and races against the computer."""

import re

import harness
from harness.staging import read_moves, spell_solution


class Together(harness.WindowTest):
    def open(self, game, level):
        self.app.start("--game", game, settings={"levels": level})
        self.app.action("win.together", game)

    def read_moves(self, game):
        """Of the first player, as a rival's log follows in the same file."""
        record = self.app.save_path(game).read_text()
        return [move for _, move in read_moves(re.split(r"(?m)^(?:end|recess \d)$", record)[1])]

    def wait_for_count_in(self):
        self.app.hear(r"(?m)^1$")
        self.app.wait_until(lambda: self.app.find_all(re.compile(r"^0:0[1-9]")), "the clock")

    def test_two_people_join_the_arena_and_one_crashes(self):
        self.open("snake", {"arena": "size=30x20 pace=slow rounds=1"})
        self.app.find("Press W A S D to join")
        self.app.key("w")
        self.app.hear("Blue has joined")
        self.app.key("Return")
        self.app.hear(r"(?m)^1$")

        # Green holds a key down, which must not keep Blue from steering.
        self.app.xdotool("keydown", "Right", "key", "a", "keyup", "Right")
        self.app.wait_until(lambda: self.app.saved("arena").get("status") in ("won", "lost"))
        self.assertRegex(self.read_moves("arena")[-1], ":RL")
        self.app.find("Snake Arena", "label")
        self.app.find("1 of 1", "label")
        self.app.action("win.watch-replay")
        self.app.find("Next Move", "button")

        self.app.restart()
        self.app.find("1 of 1", "label")
        self.app.action("win.scores")
        self.app.click(re.compile("^Snake Arena · "), "list item")
        self.app.find("Next Move", "button")

    def test_two_sets_of_keys_race_at_fifteen(self):
        self.open("fifteen", {"fifteen": "size=3x3"})
        self.app.click(re.compile("^Two Players"), "button")
        self.app.find("Player 2")
        self.wait_for_count_in()
        self.app.key(*"w a s d".split())
        self.app.key(*spell_solution(self.app))
        self.app.find(re.compile("Player 2.* (wins|won)", re.I))

        self.app.action("win.watch-replay")
        self.app.find("Next Move", "button")
        self.assertEqual(len(self.app.find_all(role="grid")), 2)

        self.app.action("win.together", "fifteen")
        self.app.find("Player 1: 0 won, 1 lost")

    def test_the_pointer_races_the_keys_at_link(self):
        self.open("link", {"link": "size=4x2"})
        self.app.click(re.compile("^Two Players"), "button")
        self.wait_for_count_in()
        self.app.wait_until(self.app.save_path("link").exists, "a save")
        solution = self.app.cli("solve", "link", self.app.save_path("link"))[0]["moves"]
        numbers = [int(number) for number in re.findall(r"\d+", str(solution))]
        cells = list(zip(numbers[::2], numbers[1::2]))

        for cell in cells[:2]:
            self.app.click_cell(*cell)
        x, y = 0, 0
        for to_x, to_y in cells:
            self.app.key(*["Right"] * (to_x - x), *["Left"] * (x - to_x),
                         *["Down"] * (to_y - y), *["Up"] * (y - to_y), "Return")  # fmt: skip
            x, y = to_x, to_y
        self.app.key("space")  # the loser's next pick must not deal again
        self.app.find(re.compile("Player 2.* (wins|won)", re.I))
        self.app.wait_for_save("link", steps=1)

    def test_the_computer_shows_only_as_progress_until_the_end(self):
        self.open("fifteen", {"fifteen": "size=3x3"})
        self.app.click(re.compile("^Relaxed Computer"), "button")
        self.app.find("Pause", "button")
        self.assertEqual(len(self.app.find_all(role="grid")), 1)

        # The solution is for the start, and with the gap at the left edge only Left moves.
        self.app.key("Right", "Left")
        self.app.wait_until(lambda: self.app.saved("fifteen").get("steps"), "a saved move")
        self.app.wait_until(lambda: self.read_moves("fifteen")[-1] == "L", "the move to the left")
        if len(self.read_moves("fifteen")) == 1:
            self.app.key("Right")
        self.app.key(*spell_solution(self.app))
        self.app.action("win.watch-replay")
        self.app.find("Next Move", "button")
        self.assertEqual(len(self.app.find_all(role="grid")), 2)


if __name__ == "__main__":
    harness.main()
