#!/usr/bin/python3
"""Kills, full disks and damaged files, in the real app. RECESS_KILLS sets the number of kills."""

import itertools
import os
import random
import re
import signal
import subprocess
import threading
import time

from gi.repository import GLib

import harness
from past_games import read_history

KILLS = int(os.environ.get("RECESS_KILLS", "8"))
SMALLEST = {"levels": {"fifteen": "size=2x2"}}

# The coach cannot finish these before the kill.
LONG_LEVELS = {
    "mines": "size=30x16 mines=99",
    "fifteen": "size=5x5",
    "snake": "size=17x15",
    "link": "size=16x8",
}

# On a board of 2×2 these turn the tiles round, which passes through every position.
ROTATION = ["Left", "Up", "Right", "Down"]

# Seconds from a win until the disk must have it, and that a save may trail the game.
WRITING_TIME = 0.25
SAVE_LAG = 2


def has_ended(app):
    return app.is_enabled("win.watch-replay")


def win(app):
    if has_ended(app):
        app.action("win.new-game")
        app.wait_until(lambda: not has_ended(app), "a new deal")
    app.key(*ROTATION * 4)
    app.wait_until(lambda: has_ended(app), "the win")


def listed_ids(app):
    return {line.split("\t")[2] for line in app.setting("scores.results")}


class Kills(harness.WindowTest):
    def play_until_killed(self, seconds, play):
        """Calls `play` over and over. Returns when each call ended, in seconds before the kill."""
        process, killed, done = self.app.process, [], []

        def kill():
            killed.append(time.monotonic())
            process.kill()

        timer = threading.Timer(seconds, kill)
        timer.start()
        try:
            while not killed:
                play()
                done.append(time.monotonic())
        except (AssertionError, GLib.Error):
            if not killed:
                raise
        finally:
            timer.join()

        if self.app.process is not None:
            self.app.wait_for_exit(-signal.SIGKILL)
        self.app.start()
        self.assertFalse((self.app.home.data / "set-aside").exists())
        return [killed[0] - moment for moment in done if moment < killed[0]]

    def test_every_finished_score_is_kept_once(self):
        app, chance, count, late = self.app, random.Random(10), 0, 0
        app.start("--game", "fifteen", settings=SMALLEST)

        for _ in range(KILLS // 4):
            if app.is_enabled("win.pause"):
                app.action("win.new-game")
            ages = self.play_until_killed(chance.uniform(0.1, 1.5), lambda: win(app))
            app.restart()

            results = read_history(app)
            self.assertGreaterEqual(len(results), count + sum(age > WRITING_TIME for age in ages))
            self.assertLessEqual(len(results), count + len(ages) + 1)
            self.assertEqual(len(results), len({result[0] for result in results}))
            late += max(count + len(ages) - len(results), 0)
            count = len(results)

            by_time = sorted(results, key=lambda result: int(re.match(r"time=(\d+)", result[7])[1]))
            listed = {result[0] for result in by_time[:10] + results[-20:]}
            self.assertLessEqual(listed, listed_ids(app))
            self.assertLessEqual(listed, {path.stem for path in app.home.data.glob("replays/*")})

        print(f"# {count} scores; {late} more were killed while they were being written")

    def test_the_game_is_never_far_behind(self):
        app, chance, steps = self.app, random.Random(11), 0
        keys = itertools.cycle(["Left", "Right"])
        app.start("--game", "fifteen")

        for _ in range(KILLS // 4):
            if steps > 0:
                app.action("win.pause")
            ages = self.play_until_killed(chance.uniform(0.1, 2 * SAVE_LAG), lambda: app.key(next(keys)))

            # The first key may push against the edge.
            expected = steps + sum(age > SAVE_LAG for age in ages) - 1
            steps = app.wait_for_save("fifteen", status="playing")["steps"]
            self.assertGreaterEqual(steps, expected)

    def test_no_game_is_far_behind_its_coach(self):
        app, chance = self.app, random.Random(12)
        app.start(settings={"levels": LONG_LEVELS, "told-about-assistance": True})

        for game in itertools.islice(itertools.cycle(LONG_LEVELS), KILLS // 2):
            app.action("app.play", game)
            app.action("win.new-game")
            app.wait_for_save(game, steps=0)
            app.action("win.autoplay")
            app.wait_until(lambda: app.is_enabled("win.restart"), "a move")
            seconds = chance.uniform(0.1, 2 * SAVE_LAG)
            self.play_until_killed(seconds, lambda: time.sleep(0.05))

            save = app.wait_for_save(game, status="playing", legal=True)
            self.assertGreaterEqual(save["milliseconds"] / 1000, seconds - SAVE_LAG)

    def test_sigterm_loses_nothing(self):
        self.app.start("--game", "fifteen", settings=SMALLEST)
        win(self.app)
        self.app.kill(signal.SIGTERM)
        self.assertEqual(self.app.saved("fifteen")["status"], "won")
        self.assertEqual(listed_ids(self.app), {read_history(self.app)[0][0]})


class Damage(harness.WindowTest):
    def setUp(self):
        super().setUp()
        self.app.start("--game", "fifteen", settings=SMALLEST)
        win(self.app)
        self.app.quit()
        self.save = self.app.save_path("fifteen")
        self.scores = listed_ids(self.app)

    def start_and_be_told(self, words):
        self.app.start("--game", "fifteen")
        self.app.find(re.compile(words))

    def start_with_data_folder(self, *mount):
        """Mounts something over the data folder, for the app alone."""
        sandbox = ["bwrap", "--die-with-parent", "--dev-bind", "/", "/", *mount, self.app.home.data]
        if subprocess.run(["env", *sandbox, "true"], capture_output=True).returncode != 0:
            self.skipTest("bubblewrap cannot mount here")

        usual = self.app.installation.app
        self.app.installation.app = [*sandbox, *usual]
        try:
            self.app.start("--game", "fifteen")
        finally:
            self.app.installation.app = usual

    def quit_when_asked(self):
        self.app.action("app.quit")
        self.app.find("Quit Without Saving?")
        self.app.click("Quit", "button")
        self.app.wait_for_exit()

    def assert_scores_outlive_the_fault(self):
        self.app.restart()
        self.app.quit()
        self.assertEqual(len(listed_ids(self.app) - self.scores), 1)
        self.assertEqual(listed_ids(self.app), {result[0] for result in read_history(self.app)})

    def test_save_cut_short_or_empty(self):
        whole = self.save.read_text()

        for number, text in enumerate([whole[: len(whole) // 2], ""], 1):
            self.save.write_text(text)
            self.start_and_be_told("is damaged")
            self.app.wait_for_save("fifteen", status="playing", steps=0)
            self.app.quit()
            aside = self.app.home.data / "set-aside" / f"{number}-fifteen.recess"
            self.assertEqual(aside.read_text(), text)
            self.assertEqual(listed_ids(self.app), self.scores)

    def test_save_from_a_later_release(self):
        text = self.save.read_text().replace("size=2x2", "size=2x2 fog=on")
        self.save.write_text(text)
        self.start_and_be_told("needs a newer Recess")
        win(self.app)
        self.app.quit()
        self.assertEqual(self.save.read_text(), text)
        self.assertEqual(len(listed_ids(self.app) - self.scores), 1)

    def test_damaged_settings(self):
        keyfile = self.app.home.keyfile
        keyfile.write_text("damage\n" + keyfile.read_text())
        self.start_and_be_told("restored from the history")
        self.app.quit()
        self.assertEqual(listed_ids(self.app), self.scores)

    def test_missing_data_folder(self):
        self.app.home.data.rename(self.app.home.path / "elsewhere")
        self.start_and_be_told("High scores are safe")
        win(self.app)
        self.assert_scores_outlive_the_fault()

    def test_read_only_data_folder(self):
        before = self.save.read_text()
        self.start_with_data_folder("--ro-bind", self.app.home.data)
        win(self.app)
        self.app.find(re.compile("cannot be saved in .*Read-only"))
        self.assertEqual(self.save.read_text(), before)
        self.quit_when_asked()
        self.assert_scores_outlive_the_fault()

    def test_full_disk(self):
        self.start_with_data_folder("--size", "4096", "--tmpfs")
        win(self.app)
        self.app.find(re.compile("The disk is full"))
        self.quit_when_asked()
        self.assert_scores_outlive_the_fault()


if __name__ == "__main__":
    harness.main()
