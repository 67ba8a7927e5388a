#!/usr/bin/python3
"""The High Scores page."""

import csv
import re

import harness
from past_games import add_result, read_history, record_game, save_as

LEVEL = "fifteen size=2x2"


class Scores(harness.WindowTest):
    def start(self, **options):
        self.app.start("--game", "fifteen", settings={"levels": {"fifteen": "size=2x2"}}, **options)

    def add_results(self):
        add_result(self.app, "slow", LEVEL, "time=95000 moves=3", name="=1+1")
        add_result(self.app, "lost", LEVEL, "time=1000 moves=1", ending="lost", day=1)
        add_result(self.app, "helped", LEVEL, "time=2000 moves=1", aid="assisted", day=2)
        add_result(self.app, "fast", LEVEL, "time=61250 moves=9", name="<b>小明</b>", day=24)

    def wait_for_table(self, *expected):
        def table():
            return self.app.names(re.compile(r"^\d+ · "), "list item")

        self.app.wait_until(lambda: table() == list(expected), lambda: f"{expected} in {table()}")

    def level_of(self, game, *options):
        record = record_game(self.app, self.app.home.path / "level.recess", game, *options)
        return game + " " + re.search("^options: (.*)", record.read_text(), re.MULTILINE)[1]

    def choose_from_menu(self, item):
        self.app.key("F10")
        self.app.find(item, "menu item").activate()

    def test_tables_and_statistics(self):
        self.add_results()
        self.start(env={"TZ": "UTC"}, language="en")
        self.app.action("win.scores")
        self.wait_for_table(
            "1 · <b>小明</b> · 1:01.25 · 01/25/2026",
            "2 · =1+1 · 1:35.00 · 01/01/2026",
            "3 · Ada · 0:02.00 · Assisted · 01/03/2026",
        )
        for figure in "Played: 4", "Won: 2 · 50%", "Best Streak: 1", "Average: 1:18.12":
            self.app.find(figure)
        self.app.find("Results over time, from 1:35 to 1:01")

        self.app.click("Moves", "button")
        self.app.find("1 · =1+1 · 3 · 01/01/2026")
        self.app.find("Average: 6")

        self.app.click("Link", "button")
        self.app.find("No Scores Yet")
        self.app.wait_until_gone("Statistics")

    def test_it_opens_on_the_level_last_played_and_groups_the_rest(self):
        add_result(self.app, "custom", "link size=4x4 faces=4", "time=50000")
        for stage in 1, 2:
            level = self.level_of("link", "--stage", str(stage))
            add_result(self.app, f"stage-{stage}", level, "points=900 time=9000 stars=2", day=stage)
        self.app.start("--game", "link")
        self.app.wait_until(lambda: self.app.setting("scores.results"), "the history to be read")
        self.app.action("win.scores")
        self.app.find(re.compile("^1 · Ada · 900"))

        self.app.click(re.compile("^Level: Stage 2"))
        for group in "Levels", "Custom Game":
            self.app.find(group)
        self.app.find("4 × 4, 4 pictures").activate()
        self.app.find(re.compile("^1 · Ada · 0:50"))

    def test_expert_tables(self):
        level = "mines size=9x9 mines=10"
        add_result(self.app, "old", level, "time=9000 bbbv=9 bbbv-rate=100 efficiency=90")
        add_result(self.app, "quick", level, "time=10000 bbbv=30 bbbv-rate=300 efficiency=60 flags=4")
        add_result(self.app, "bare", level, "time=12000 bbbv=24 bbbv-rate=200 efficiency=80 flags=0")
        history = self.app.home.data / "history.tsv"
        history.write_text(history.read_text().replace("dealt\tclean\t", "daily\tclean\t2026-01-01", 1))
        self.app.start("--game", "mines", settings={"expert-figures": True}, env={"TZ": "UTC"}, language="en")
        self.app.action("win.scores")
        self.app.find("1 · Ada · 0:09.00 · 01/01/2026 · 3BV\xa09 · Daily Deal")

        self.app.click("3BV/s", "button")
        self.app.find(re.compile("^1 · Ada · 3.00 "))
        self.app.find("Results over time, from 1.00 to 2.00")
        self.app.click("No Flags")
        self.wait_for_table("1 · Ada · 2.00 · 01/01/2026 · 3BV\xa024")

    def test_the_session_follows_play(self):
        for i, time in enumerate([10000, 20000, 30000, 40000, 50000, 90000]):
            add_result(self.app, f"game-{i}", LEVEL, f"time={time} moves=3", day=i)
        self.app.set_setting("expert-figures", True)
        self.start(size=(1200, 700))
        self.app.find("Average of 5: 0:40.00, best 0:30.00")
        self.app.find("6: 1:30.00")

        self.app.key(*["Left", "Up", "Right", "Down"] * 4)
        self.app.find(re.compile("^7: 0:0"))

    def test_the_new_score_is_marked_and_named(self):
        self.start()
        self.app.key(*["Left", "Up", "Right", "Down"] * 4)
        self.app.wait_for_save("fifteen", status="won")
        self.app.action("win.scores")
        self.app.hear(r"^1 · .* · New$")

        self.app.click("Change Name", "button")
        self.app.wait_until(lambda: "focused" in self.app.find("Change Name", "text box").states)
        self.app.type("Grace")
        self.app.key("Return")
        self.app.find(re.compile("^1 · Grace · "))

        self.app.restart()
        self.app.action("win.scores")
        self.app.find(re.compile("^1 · Grace · "))
        self.assertEqual(self.app.setting("scores.player-name"), "Grace")
        self.assertEqual(len(read_history(self.app)), 1)

    def test_clearing_can_be_undone(self):
        self.add_results()
        self.start()
        self.app.restart()
        self.app.action("win.scores")

        self.choose_from_menu("Clear This Level’s Scores")
        self.app.find("No Scores Yet")
        self.app.click("Undo", "button")
        self.app.find("Played: 4")

        self.choose_from_menu("Clear All Scores")
        self.app.find("No Scores Yet")
        self.app.restart()
        self.app.action("win.scores")
        self.app.find("No Scores Yet")

    def test_export(self):
        self.add_results()
        self.start()
        self.app.action("win.scores")
        self.choose_from_menu("Export History…")
        target = save_as(self.app, "exported.csv")

        with open(target, encoding="utf-8-sig", newline="") as file:
            rows = [(row["name"], row["result"], row["time_ms"]) for row in csv.DictReader(file)]
        self.assertEqual(len(rows), 4)
        self.assertEqual(rows[0], ("'=1+1", "won", "95000"))

    def test_a_row_opens_its_replay(self):
        self.add_results()
        record_game(self.app, self.app.home.data / "replays/fast.recess", "fifteen", "--size", "2x2")
        self.start()
        self.app.action("win.scores")

        self.app.click(re.compile("^1 · "))
        self.app.find("Play From Here")
        self.app.click("Back", "button")
        self.app.click(re.compile("^2 · "))
        self.app.find("Could Not Open the Replay")

    def test_the_focus_starts_on_the_game_that_is_shown(self):
        self.app.start("--game", "snake")
        self.app.action("win.scores")
        self.app.find("No Scores Yet")
        button = self.app.find("Snake", "button")
        self.app.wait_until(lambda: "focused" in button.states, "the focus on Snake")

    def test_it_fits_the_smallest_window(self):
        self.add_results()
        for language in "ar", "de", "zh_CN":
            self.start(size=(360, 294), language=language)
            self.app.action("win.scores")
            self.app.find(re.compile("^1 · <b>"))
            self.assertEqual(self.app.window.box[2:], (360, 294))
            self.app.quit()


if __name__ == "__main__":
    harness.main()
