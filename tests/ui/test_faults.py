#!/usr/bin/python3
"""Kills, full disks and damaged files, in the real app. RECESS_KILLS is about the number of kills."""

import contextlib
import gzip
import itertools
import os
import random
import re
import shutil
import signal
import subprocess
import threading
import time

from gi.repository import GLib

import harness
from harness.desktop import spawn
from past_games import add_result, choose_in_home, read_history, record_game, restore_backup, save_as

KILLS = int(os.environ.get("RECESS_KILLS", "10"))
SMALLEST = {"levels": {"fifteen": "size=2x2"}}

ARENA = {"arena": "size=30x20 pace=slow wrap=on rounds=9"}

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


def start_race(app, game, rival):
    app.action("win.together", game)
    app.click(re.compile(f"^{rival}"), "button")
    app.wait_until(lambda: app.is_enabled("win.new-game"), "the race")


def start_arena(app):
    """In ARENA the person's snake goes straight on for a long time, and the match has nine rounds."""
    app.action("win.together", "snake")
    app.click("Start Match", "button")
    app.wait_until(lambda: app.saved("arena").get("steps"), "a step")


def watch_lesson(app):
    """Watches the first step of Fifteen's first lesson."""

    def show_more():
        if not (is_over := app.find_all("Next", "button")):
            app.key("alt+s")
        return is_over

    app.action("win.learn", "fifteen")
    app.click("Start", "button")
    app.find("Show Me")
    app.wait_until(show_more, "the lesson to be shown")


def assert_lesson_was_watched(app):
    app.action("win.learn", "fifteen")
    app.find(re.compile("^Step 2 of 4"))


def quit_when_asked(app):
    app.action("app.quit")
    app.find("Quit Without Saving?")
    app.click("Quit", "button")
    app.wait_for_exit()


def read_save(app, game):
    path = app.save_path(game)
    return path.read_text() if path.exists() else ""


def listed_ids(app):
    return {line.split("\t")[2] for line in app.setting("scores.results")}


class Kills(harness.WindowTest):
    has_second_try = False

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

        for _ in range(KILLS // 5):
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

        for _ in range(KILLS // 5):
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

        for game in itertools.islice(itertools.cycle(LONG_LEVELS), max(KILLS // 5, len(LONG_LEVELS))):
            app.action("app.play", game)
            app.action("win.new-game")
            app.wait_for_save(game, steps=0)
            app.action("win.autoplay")
            app.wait_until(lambda: app.is_enabled("win.restart"), "a move")
            seconds = chance.uniform(0.1, 2 * SAVE_LAG)
            self.play_until_killed(seconds, lambda: time.sleep(0.05))

            save = app.wait_for_save(game, status="playing", legal=True)
            self.assertGreaterEqual(save["milliseconds"] / 1000, seconds - SAVE_LAG)

    def test_a_race_keeps_its_rival(self):
        app, chance = self.app, random.Random(13)
        keys = itertools.cycle(["Left", "a", "Right", "d"])
        app.start(settings={"levels": {"fifteen": "size=4x4"}})
        rivals = {"Relaxed Computer": "computer-easy", "Two Players": "person"}

        for rival in itertools.islice(itertools.cycle(rivals), KILLS // 5):
            before = read_save(app, "fifteen")
            start_race(app, "fifteen", rival)
            app.wait_until(lambda: f"x-rival: {rivals[rival]}" in read_save(app, "fifteen") != before)
            app.wait_until(lambda: app.key(next(keys)) or app.saved("fifteen")["steps"], "a move")
            saved = app.saved("fifteen")["milliseconds"] / 1000
            seconds = chance.uniform(0.1, 1.5 * SAVE_LAG)
            self.play_until_killed(seconds, lambda: app.key(next(keys)))

            save = app.wait_for_save("fifteen", status="playing", legal=True)
            self.assertGreaterEqual(save["milliseconds"] / 1000, saved + seconds - SAVE_LAG)
            self.assertRegex(read_save(app, "fifteen"), f"(?s)x-rival: {rivals[rival]}.*end\n.*end\n")

    def test_an_arena_match_can_be_continued(self):
        app, chance = self.app, random.Random(14)
        app.start(settings={"levels": ARENA})
        start_arena(app)

        for _ in range(KILLS // 10):
            steps = app.saved("arena")["steps"]
            self.play_until_killed(chance.uniform(0.1, SAVE_LAG), lambda: time.sleep(0.05))
            save = app.wait_for_save("arena", legal=True)
            self.assertGreaterEqual(save["steps"], steps)
            if save["status"] != "playing":
                start_arena(app)
                app.wait_for_save("arena", status="playing")
                continue

            app.action("win.together", "snake")
            app.click(re.compile("^Continue"), "button")
            app.action("win.pause")
            app.wait_until(lambda: app.saved("arena")["steps"] > save["steps"], "the match to go on")

    def test_a_lesson_keeps_its_steps(self):
        app, chance = self.app, random.Random(15)
        notebook = app.home.data / "learn/fifteen.ini"
        keys = itertools.cycle(["ctrl+h", *ROTATION, "ctrl+r"])

        for _ in range(KILLS // 10):
            app.quit()
            notebook.unlink(missing_ok=True)
            app.start()
            watch_lesson(app)
            app.key("Return")
            self.play_until_killed(chance.uniform(WRITING_TIME, 1), lambda: app.key(next(keys)))
            app.action("win.learn", "fifteen")
            app.find(re.compile("^Step [234] of 4"))

    def kill_when(self, has_begun, chance):
        """Kills the app within moments of its first write."""
        deadline = time.monotonic() + harness.waiting.TIMEOUT
        while not has_begun():
            self.assertLess(time.monotonic(), deadline)
        self.play_until_killed(chance.uniform(0, 0.01), lambda: time.sleep(0.001))

    def test_a_backup_is_whole_or_absent_and_a_restore_can_be_repeated(self):
        app, chance, n_halfway = self.app, random.Random(16), 0
        home, replays = app.home.path, app.home.data / "replays"
        record = record_game(app, replays / "0.recess", "fifteen", "--size", "3x3").read_text()
        ids = {str(number) for number in range(150)}
        for id in ids:
            add_result(app, id, "fifteen size=3x3", f"time={9000 + int(id)} moves=30")
            (replays / f"{id}.recess").write_text(record)
        (home / "recorded").rmdir()
        app.start()
        app.action("win.back-up")
        save_as(app, "a.recess-backup")

        for _ in range(KILLS // 10):
            app.action("win.back-up")
            choose_in_home(app, "Save")
            self.kill_when(lambda: any(home.glob("Recess *")), chance)
            for path in home.glob("Recess *"):
                if path.suffix == ".recess-backup":
                    self.assertEqual(gzip.decompress(path.read_bytes()).count(record.encode()), len(ids))
                path.unlink()

            app.quit()
            shutil.rmtree(app.home.data)
            app.home.keyfile.unlink()
            app.start()
            restore_backup(app)
            self.kill_when(replays.exists, chance)
            restored = {path.stem for path in replays.glob("*.recess")}
            self.assertLessEqual({result[0] for result in read_history(app)}, restored)
            n_halfway += restored != ids

            restore_backup(app)
            app.find(re.compile("^The backup was merged"))
            self.assertCountEqual([result[0] for result in read_history(app)], ids)
            self.assertEqual({path.stem for path in replays.glob("*.recess")}, ids)

        print(f"# {n_halfway} restores were killed halfway")

    def test_sigterm_loses_nothing(self):
        self.app.start("--game", "fifteen", settings=SMALLEST)
        win(self.app)
        self.app.kill(signal.SIGTERM)
        self.assertEqual(self.app.saved("fifteen")["status"], "won")
        self.assertEqual(listed_ids(self.app), {read_history(self.app)[0][0]})


class Damage(harness.WindowTest):
    has_second_try = False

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

    def start_with_read_only_data(self):
        data = self.app.home.data
        sandbox = ["bwrap", "--die-with-parent", "--dev-bind", "/", "/", "--ro-bind", data, data]
        if subprocess.run(["env", *sandbox, "true"], capture_output=True).returncode != 0:
            self.skipTest("bubblewrap cannot mount here")

        usual = self.app.installation.app
        self.app.installation.app = [*sandbox, *usual]
        try:
            self.app.start("--game", "fifteen")
        finally:
            self.app.installation.app = usual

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
        self.start_with_read_only_data()
        win(self.app)
        self.app.find(re.compile("cannot be saved in .*Read-only"))
        self.assertEqual(self.save.read_text(), before)
        quit_when_asked(self.app)
        self.assert_scores_outlive_the_fault()


class FullDisk(harness.WindowTest):
    """The player's whole home, with its settings, is on a small file system that is then filled."""

    has_second_try = False

    def setUp(self):
        mount = "bwrap --die-with-parent --dev-bind / / --size 4000000 --tmpfs /tmp sh -c".split()
        holder = spawn([*mount, "echo $$; exec cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(holder.communicate)
        if not (pid := holder.stdout.readline().decode().strip()):
            self.skipTest("bubblewrap cannot mount here")

        self.app = harness.App(self.desktop, self.find_installation(), f"/proc/{pid}/root/tmp")
        self.app.log = self.desktop.folder / f"{pid}.log"
        self.ballast = self.app.home.path / "ballast"
        self.addCleanup(self.app.quit)
        self.addCleanup(self.ballast.unlink, missing_ok=True)

    def fill(self):
        """A write that was under way gives room back when it ends, so this goes on for a moment."""
        with open(self.ballast, "ab", buffering=0) as ballast:
            for _ in range(20):
                with contextlib.suppress(OSError):
                    while True:
                        ballast.write(bytes(4096))
                time.sleep(0.01)

    def be_told(self):
        self.app.find(re.compile("^The disk is full"))

    def make_room_and_restart(self):
        self.ballast.unlink()
        self.app.restart()

    def test_quitting_loses_nothing_that_was_stored(self):
        app = self.app
        app.start("--game", "fifteen", settings={**SMALLEST, "color-scheme": "dark"})
        win(app)
        scores = app.wait_until(lambda: listed_ids(app), "the score")
        self.fill()
        win(app)
        self.be_told()
        quit_when_asked(app)

        self.assertEqual(app.setting("color-scheme"), "dark")
        self.assertEqual(listed_ids(app), scores)
        self.assertTrue(app.saved("fifteen")["legal"])
        self.make_room_and_restart()
        app.quit()
        self.assertLessEqual(scores, listed_ids(app))
        self.assertEqual(listed_ids(app), {result[0] for result in read_history(app)})

    def test_a_race_is_counted_once_there_is_room(self):
        self.app.start(settings=SMALLEST)
        start_race(self.app, "fifteen", "Relaxed Computer")
        self.app.wait_until(lambda: "x-rival" in read_save(self.app, "fifteen"), "the race")
        self.fill()
        win(self.app)
        self.be_told()
        self.make_room_and_restart()
        self.assertEqual(sum(self.app.setting("scores.races")["fifteen/computer-easy"]), 1)

    def test_an_arena_match_and_a_lesson_go_on(self):
        self.app.start(settings={"levels": ARENA})
        start_arena(self.app)
        self.fill()
        self.be_told()
        steps = self.app.wait_for_save("arena", legal=True)["steps"]
        watch_lesson(self.app)
        self.make_room_and_restart()
        self.assertGreater(self.app.saved("arena")["steps"], steps)
        assert_lesson_was_watched(self.app)


if __name__ == "__main__":
    harness.main()
