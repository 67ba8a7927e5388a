#!/usr/bin/python3
"""What a player brings to the window: files, pastes, challenges and other programs' replays."""

import re
import runpy

import harness
from harness.installation import SOURCE
from past_games import save_as

SAMPLES = runpy.run_path(str(SOURCE / "tests/cli/replay_writers.py"))["SAMPLES"]
CHALLENGE = (SOURCE / "tests/fuzz/corpus/formats/challenge").read_text()


class Open(harness.WindowTest):
    def open(self, contents, name="shared.txt"):
        path = self.app.home.path / name
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        self.app.launch(path).wait()

    def test_the_game_in_front_reads_first(self):
        self.app.start("--game", "mines")
        self.open("0011..\n0011..\n")
        self.app.find(re.compile("needs a header with its number of mines"))
        self.app.close_dialog()

        self.open("5x3x2\n001HH\n001HH\n001HH\n", "position.mine")
        self.app.wait_until(self.app.board_has_focus, "the board")
        self.app.action("win.hint")
        self.app.find(re.compile("circled 1"))

    def test_a_position_for_the_other_goal_is_offered(self):
        self.app.start("--game", "fifteen")
        self.open("1 2 0 3 4 5 6 7 8 9 10 11 12 13 14 15")
        self.app.find(re.compile("with the gap first"))
        self.app.click("Play Gap First", "button")
        self.app.wait_until(self.app.board_has_focus, "the board")
        self.app.key("Left", "Left")
        self.app.wait_for_save("fifteen", status="won")

    def test_a_replay_is_raced_or_watched(self):
        self.app.start("--game", "snake")
        self.open(SAMPLES["evf-4"], "friend.evf")
        self.app.find(re.compile("J\ufffdrg played this without help"))
        self.app.click("Watch", "button")
        self.app.find("Play From Here")

        self.open(SAMPLES["avf"], "friend.avf")
        self.app.click("Race", "button")
        self.app.wait_until(self.app.board_has_focus, "the board")
        self.app.key("space")
        self.app.wait_for_save("mines", status="playing", steps=1)
        self.app.find(re.compile("J\ufffdrg"))

    def test_games_are_saved_in_other_formats(self):
        self.app.start("--game", "mines")
        self.open(SAMPLES["rmv-2"], "friend.rmv")
        self.app.click("Race", "button")
        self.app.wait_until(self.app.board_has_focus, "the board")
        self.app.key("space")
        self.app.wait_for_save("mines", steps=1)
        self.app.click_cell(0, 0)
        played = self.app.wait_for_save("mines", status="won")

        self.app.action("win.export", "rawvf")
        (replay,) = self.app.cli("replay", save_as(self.app, "mine.rawvf"))
        self.assertEqual(replay["metrics"], played["metrics"])

    def test_a_challenge_says_what_to_beat_and_who_won(self):
        self.app.start("--game", "mines")
        self.open(CHALLENGE.replace("15320", "14320"))
        self.app.find(re.compile("This challenge is damaged"))
        self.app.close_dialog()

        self.open(CHALLENGE)
        self.app.find(re.compile("Ann: 0:05.32 to beat"))
        self.app.wait_until(self.app.board_has_focus, "the board")
        self.app.key("Left", "Up")
        self.app.find(re.compile("wins? with .*(Ann|You): "))


if __name__ == "__main__":
    harness.main()
