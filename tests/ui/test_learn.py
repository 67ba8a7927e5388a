#!/usr/bin/python3
"""Takes lessons in the real window, doing only what they say.

RECESS_WHOLE_COURSES=1 takes every lesson, and not just the first of each game."""

import os
import re

import harness
from harness import usage

NEXT = re.compile("^Next( Lesson)?$")
PRAISE = r"That is the idea|Solved\.|You have learned"
CELL = re.compile(r"^[^:\n]*, row (\d+), column (\d+)$", re.MULTILINE)


class Course:
    """For a game's WindowTest. `move` is what its hints say once they give one."""

    def hear_move(self):
        """Asks for hints until a move is given. None once the drill is solved."""

        def listen():
            words = "\n".join(self.app.heard())
            if self.app.find_all(NEXT):
                return "solved"
            self.app.heard().clear()
            if re.search(self.move, words) and not self.app.find_all("More"):
                return words
            self.app.key("ctrl+h")

        words = self.app.wait_until(listen, f"a hint that says {self.move}")
        return None if words == "solved" else words

    def press(self, key, echo):
        """Forgets what was said before the move, so that no hint is followed twice."""
        self.app.key(key)
        self.app.heard().insert(0, self.app.hear(f"{echo}|{PRAISE}"))

    def go_to(self, row, column):
        steps = ["Right"] * (int(column) - 1) + ["Down"] * (int(row) - 1)
        self.app.key("Home", "Page_Up", *steps)

    def watch(self):
        def show_more():
            if not (is_over := self.app.find_all(NEXT)):
                self.app.key("alt+s")
            return is_over

        self.app.find("Show Me")
        self.app.wait_until(show_more, "the lesson to be shown")

    def take_lesson(self):
        self.watch()
        for step in 2, 3, 4:
            self.app.heard().clear()
            self.app.key("Return")
            self.app.find(re.compile(f"^Step {step} of 4"))
            while words := self.hear_move():
                self.follow(words)
        self.app.find(re.compile("^You have learned"), "label")

    def test_the_course_is_finished_by_following_it(self):
        topics = self.app.cli("drill", self.game, "--topics")
        taken = topics if os.environ.get("RECESS_WHOLE_COURSES") else topics[:1]
        self.app.start("--game", self.game)
        self.app.action("win.learn", self.game)
        self.app.find("Start")
        for topic in taken:
            self.app.key("Return")
            self.app.find(topic["title"], "label")
            self.take_lesson()

        self.app.restart()
        self.app.action("win.learn", self.game)
        self.app.find(f"{len(taken)} of {len(topics)} topics learned")


class Mines(Course, harness.WindowTest):
    game = "mines"
    move = r"(?m)^(Covered|\d), row \d+, column \d+\n"

    def follow(self, words):
        if "press Space on it" in words:
            self.go_to(*re.findall(r"Circled: .*row (\d+), column (\d+)", words)[-1])
        self.app.key("f" if self.app.find_all(re.compile("^Flag a square")) else "space")


class Fifteen(Course, harness.WindowTest):
    game = "fifteen"
    move = r"Slide .* (up|down|left|right)\."

    def follow(self, words):
        self.press(re.findall(self.move, words)[-1].title(), "moved")


class Snake(Course, harness.WindowTest):
    game = "snake"
    move = r"Go \d+ (up|down|left|right)"

    def follow(self, words):
        self.press(re.findall(self.move, words)[-1].title(), "Heading")


class Link(Course, harness.WindowTest):
    game = "link"
    move = r"(?m)^([\w ]+), row \d+, column \d+\n\1, row"

    def follow(self, words):
        for row, column in CELL.findall(words)[-2:]:
            self.app.click_cell(int(column) - 1, int(row) - 1)


class FirstOffer(harness.WindowTest):
    def test_it_is_made_once_whichever_way_a_game_is_reached(self):
        self.app.start()
        for action, game in ("win.play", "mines"), ("win.daily", "link"), ("win.next-stage", "snake"):
            self.app.action(action, game)
            self.app.wait_for_save(game)
            usage.wait_until_asleep(self.app.process.pid, 0.3)
            self.app.find("New to this game?", "label")
            self.app.action("win.home")

        self.app.restart("--game", "mines")
        usage.wait_until_asleep(self.app.process.pid, 0.3)
        self.assertNotIn("New to this game?", self.app.labels())


class Mistakes(harness.WindowTest):
    def test_a_slip_is_posed_again_from_the_result(self):
        board = self.app.home.path / "board.txt"
        board.write_text("mines 5x4\n*..*.\n.....\n.....\n.....\n")
        self.app.start(board)
        self.app.click_cell(0, 3)
        self.app.click_cell(0, 0)
        self.app.click("Practice", "button")
        self.app.find("From your games")
        self.app.find(re.compile("^(Flag|Open) a square"))

        self.app.wait_until(self.app.board_has_focus, "the board to have the keys")
        self.app.key("Home", "Page_Up", "space")
        self.app.click("Try Again")
        self.app.find("Hint")
        self.app.wait_until(self.app.board_has_focus, "the board to have the keys")
        self.app.key("Home", "Page_Up", "Right", "Right", "space")
        self.app.find(re.compile("comes back once more"), "label")
        self.app.click("Next")
        self.app.click("Done")
        self.app.find("Practice", "button")

        # On a phone it moves out of the result, which scrolls there.
        self.app.resize(360, 640)
        self.app.wait_until(
            lambda: [button.box.y for button in self.app.find_all("Practice", "button")]
            == [self.app.find("Play Again", "button").box.y],
            "Practice to stand beside Play Again",
        )


if __name__ == "__main__":
    harness.main()
