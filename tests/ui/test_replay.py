#!/usr/bin/python3
"""The replay viewer."""

import itertools
import re

import harness
from harness import usage
from past_games import record_game, save_as

# Solved in three moves, but for the third, which goes the wrong way and is taken back.
DETOUR = """recess 1
game: fifteen
options: size=3x3
seed: 0
generator: 0
origin: file
assisted: no
clock: 8000
cursor: 5
board:
fifteen 3x3
1 2 3
0 5 6
4 7 8
moves:
0 U
2000 L
2000 D
2000 U
2000 L
end
"""

# The second pair leaves a block that nothing opens, and the time runs out.
DEAD_END = """recess 1
game: link
options: size=5x3 minutes=1
seed: 0
generator: 0
origin: file
assisted: no
clock: 60000
cursor: 4
board:
link 5x3
01.00
10.22
33.44
moves:
0 p3,1-4,1
2000 p3,0-4,0
2000 p0,2-1,2
56000 t
end
"""

# At its own pace, this one outlasts any wait.
DAWDLING = DETOUR.replace("moves:\n", "moves:\n" + "500 U\n500 D\n" * 120)
DAWDLING = DAWDLING.replace("cursor: 5", "cursor: 245")


class Replay(harness.WindowTest):
    def open(self, record):
        path = self.app.home.path / "replay.recess"
        path.write_text(record)
        self.app.start(path)
        self.app.click("Watch", "button")
        button = self.app.find(re.compile("^(Play|Pause)$"), "button")
        self.app.wait_until(lambda: "focused" in button.states, "the focus on Play")

    def open_detour(self):
        """Returns with the replay paused at its start."""
        self.open(DETOUR)
        self.app.key(*["Left"] * 5)
        self.wait_for_moves(0)
        self.app.find("Play", "button")

    def wait_for_moves(self, count):
        self.app.find(re.compile(rf"\bMoves: {count}\b"))

    def test_keys_step_play_and_scrub(self):
        self.open_detour()
        self.app.key("Right", "Right")
        self.wait_for_moves(2)
        self.app.find("0:02.00")

        self.app.key("shift+Tab", "shift+Tab", "shift+Tab")
        self.app.hear("Position in the Replay")
        self.app.key("End")
        self.app.find(re.compile(r"^Time: 0:08\.00 · Moves: 5"))
        self.assertNotIn("sensitive", self.app.find("Play From Here", "button").states)
        self.app.key("Left")
        self.wait_for_moves(4)

        self.app.key("space")
        self.wait_for_moves(5)
        self.app.find("Play", "button")

    def test_the_review_leads_to_the_pair_that_lost_the_board(self):
        self.open(DEAD_END)
        self.app.find("1 move is worth a second look.")
        self.app.key("End")
        self.wait_for_ending()
        self.app.find("Previous Marked Move", "button").activate()
        self.app.find("Tiles Left: 10")
        self.app.find("This pair lost the board: Heart.")

    def test_the_handle_and_the_labels_agree(self):
        def handle():
            return self.app.find("Position in the Replay", "slider").get("Value", "CurrentValue")

        self.open(DEAD_END)
        self.app.key(*["Left"] * 3, *["Right"] * 3)
        self.app.find("0:04", "label")
        self.assertEqual(handle(), 4000)
        self.app.key("Right")
        self.app.wait_until(lambda: len(self.app.find_all("1:00", "label")) == 2, "the end")
        self.assertEqual(handle(), 60000)

        path = self.app.home.path / "short.recess"
        path.write_text(DETOUR.replace("2000 ", "120 ").replace("8000", "480"))
        self.app.launch(path).wait()
        self.app.click("Watch", "button")
        self.app.wait_until(lambda: len(self.app.find_all("0:00.48", "label")) == 2, "the end")
        self.assertEqual(handle(), 480)

    def test_a_game_of_mines_shows_its_pointer_figures_odds_and_hesitation(self):
        self.app.start("--code", "MINES-1995B-011NG-473T", settings={"expert-figures": True})
        self.app.click_cell(4, 4)
        self.app.find(re.compile("^0:0[2-9]$"))
        cells = itertools.product(range(9), range(9))
        while not self.app.is_enabled("win.watch-replay"):
            self.app.click_cell(*next(cells))
        self.app.wait_for_save("mines", status="lost")
        self.assertRegex(self.app.save_path("mines").read_text(), r"\nx-path: 1 \d+ \S{9}")

        self.app.action("win.watch-replay")
        self.app.click(re.compile(r"^Longest Hesitation: 0:0[2-9]"), "button")
        self.app.find(re.compile(r"Left Clicks: 1\b"))
        self.app.click("Show Odds", "button")
        odds = self.app.find("Show Odds", "button")
        self.app.wait_until(lambda: {"pressed", "checked"} & odds.states, "the odds")

    def test_play_from_here_is_assisted(self):
        self.open_detour()
        self.app.key("Right", "Right")
        self.wait_for_moves(2)
        self.app.click("Play From Here", "button")
        self.app.wait_for_save("fifteen", status="playing", steps=2, assisted=True)
        self.app.find("Pause", "button")

    def test_a_saved_replay_is_whole(self):
        self.open_detour()
        self.app.key("ctrl+s")
        self.assertEqual(save_as(self.app, "saved.recess").read_text(), DETOUR)
        toast = self.app.locate(self.app.find(re.compile("^Saved"), "label"))
        self.assertLess(toast.y + toast.height, self.app.locate(self.app.find("Play", "button")).y)

    def wait_for_ending(self):
        button = self.app.find("Play From Here", "button")
        self.app.wait_until(lambda: "sensitive" not in button.states, "the replay to end")
        self.app.find("Play", "button")

    def test_every_game_plays_to_its_end(self):
        games = {"mines": "9x9", "fifteen": "2x2", "snake": "4x4", "link": "4x2"}
        self.app.start(size=(360, 294))

        for game, size in games.items():
            path = self.app.home.path / f"{game}.recess"
            record_game(self.app, path, game, "--size", size, "--seed", 1)
            self.app.launch(path).wait()
            self.app.click("Watch", "button")
            self.app.find(re.compile(f"^{game.title()} · "))
            self.wait_for_ending()
            self.assertEqual(self.app.window.box[2:], (360, 294))

    def test_speed(self):
        self.open(DAWDLING)
        self.app.key("shift+Tab", "shift+Tab", "space")
        self.app.find("16×")
        self.app.key("End", "Return")
        self.wait_for_ending()

    def test_nothing_runs_while_it_is_paused_or_left(self):
        self.open(DAWDLING)
        self.app.key("space")
        usage.wait_until_asleep(self.app.process.pid, 1)

        self.app.key("space")
        self.app.find("Pause", "button")
        self.app.action("win.back")
        usage.wait_until_asleep(self.app.process.pid, 1)


if __name__ == "__main__":
    harness.main()
