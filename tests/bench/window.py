#!/usr/bin/python3
"""What the window costs: window.py FRAME-PROBE BLANK-WINDOW [start] [rest] [frames] [stalls] [pilot]"""

import bisect
import collections
import contextlib
import itertools
import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "ui"))

import harness
from harness import usage
from harness.desktop import spawn
from harness.staging import finish_game
from past_games import add_result

SCREEN = (1920, 1080)
STARTS = 9
REST_SECONDS = 10
PLAY_SECONDS = 4
PILOT_MINUTES = int(os.environ.get("RECESS_PILOT_MINUTES", 60))

LEVELS = {
    "mines": [
        "size=9x9 mines=10",
        "size=16x16 mines=40",
        "size=30x16 mines=99",
        "size=10x10 mines=10 max-mines=20",
        "size=15x15 mines=30 max-mines=45",
        "size=20x20 mines=60 max-mines=80",
        "size=100x100 mines=1600",
    ],
    "fifteen": ["size=3x3", "size=4x4", "size=5x5", "size=6x6", "size=100x100"],
    "snake": ["size=12x10", "size=12x10 pace=fast", "size=17x15", "size=30x20", "size=100x100"],
    "link": ["size=8x6", "size=12x6", "size=16x8", "size=16x8 shift=left", "size=30x16"],
}

# Those whose deals, hints and saves take the longest.
HEAVY_LEVELS = {
    "mines": ["size=30x16 mines=170", "size=100x100 mines=1600"],
    "fifteen": ["size=4x4", "size=100x100"],
    "snake": ["size=100x100"],
    "link": ["size=16x8 shift=left difficulty=hard", "size=30x16 shift=left difficulty=hard"],
}


@contextlib.contextmanager
def new_app(desktop):
    home = tempfile.mkdtemp(dir=desktop.folder)
    app = harness.App(desktop, harness.Installation.under_test(), home)
    del app.env["G_SLICE"], app.env["MALLOC_PERTURB_"]
    app.set_setting("told-about-assistance", True)
    app.home.configure_toolkit({"gtk-enable-animations": True})
    yield app
    app.quit()


def measure_start(app, command):
    """CPU, PSS and RSS once the program has shown its window and come to rest."""
    process = spawn(command, env=app.env)
    harness.wait_until(app.desktop.windows, "a window")
    usage.wait_until_asleep(process.pid, 1)
    pid = process.pid
    costs = usage.cpu_milliseconds(pid), usage.mebibytes(pid), usage.mebibytes(pid, "Rss")
    process.terminate()
    process.wait()
    harness.wait_until(lambda: not app.desktop.windows(), "the window to go")
    return costs


def bench_start(desktop):
    with new_app(desktop) as app:
        commands = {f"recess {game}": [*app.installation.app, "--game", game] for game in LEVELS}
        if peer := shutil.which("gnome-mines", path=os.environ["PATH"] + ":/usr/games"):
            commands = {"gnome-mines": [peer, "--small"], **commands}
        runs = [
            [measure_start(app, command) for command in commands.values()] for _ in range(STARTS)
        ]

    print(f"Start to a playable board, median of {STARTS}, and its ratio to the first line")
    medians = [[statistics.median(costs) for costs in zip(*run)] for run in zip(*runs)]
    for name, costs in zip(commands, medians):
        units = ("ms of CPU", "MiB PSS", "MiB RSS")
        columns = (f"{a:6.1f} {unit} ({a / b:.2f})" for a, b, unit in zip(costs, medians[0], units))
        print(f"  {name:16}", *columns)


def bench_rest(desktop):
    def report(state):
        # The toolkit has a few timers of its own, and idle worker threads leave after 15 s.
        time.sleep(17)
        totals = []
        for _ in range(REST_SECONDS * 10 + 1):
            totals.append(sum(usage.count_sleeps(app.process.pid).values()))
            time.sleep(0.1)
        busy = [after > before for before, after in itertools.pairwise(totals)]
        bursts = sum(now and not before for before, now in itertools.pairwise([False, *busy]))
        print(f"  {state:16} {bursts:6} {totals[-1] - totals[0]:6}")

    print(f"In {REST_SECONDS} s: bursts of activity, and every wake-up of any thread within them")
    with new_app(desktop) as app:
        app.start("--game", "mines")
        report("new")
        app.click_cell(4, 4)
        report("clock running")
        app.action("win.pause")
        report("paused")
        finish_game(app)
        report("finished")
        app.action("win.new-game")
        app.click_cell(4, 4)
        app.xdotool("getactivewindow", "windowminimize")
        report("hidden")


def let_coach_play(app):
    app.action("win.autoplay")
    app.wait_until(lambda: app.is_enabled("win.restart"), "a move")
    deadline = time.monotonic() + PLAY_SECONDS
    app.wait_until(lambda: time.monotonic() > deadline or not app.action_state("win.autoplay"))


def cross_the_board(app):
    """Arrows that scroll a board of 100×100 from edge to edge."""
    keys = ["Right"] * 50 + ["Left"] * 99 + ["Down"] * 50 + ["Up"] * 99 + ["Right"] * 50
    app.xdotool("key", "--delay", 60, *keys)


def read_notes(log, skipped):
    """For each kind of line that the probe has written, its milliseconds in order."""
    notes = collections.defaultdict(list)
    for kind, time_taken in map(str.split, log.read_text().splitlines()[skipped:]):
        bisect.insort(notes[kind], int(time_taken) / 1000)
    return notes


def probe_play(app, game, level, play):
    log = app.home.path / "probe"
    app.env.update(LD_PRELOAD=probe, RECESS_FRAME_LOG=str(log))
    app.start("--game", game, size=SCREEN, settings={"levels": {game: level}})

    # A frame of its own takes up what the start and this script's questions have cost.
    app.xdotool("key", "Home")
    usage.wait_until_asleep(app.process.pid, 0.5)
    skipped = len(log.read_text().splitlines())
    play(app)
    return read_notes(log, skipped)


def print_frames(title, frames):
    figures = statistics.mean(frames), frames[len(frames) * 95 // 100], frames[-1]
    print(f"  {title:42} {len(frames):6}", *(f"{ms:6.1f}" for ms in figures))


def report_frames(desktop, game, level, play):
    with new_app(desktop) as app:
        print_frames(f"{game} {level}", probe_play(app, game, level, play)["frame"])


def report_blank_window(desktop):
    with new_app(desktop) as app:
        log = app.home.path / "probe"
        process = spawn([blank_window], env=app.env | dict(LD_PRELOAD=probe, RECESS_FRAME_LOG=log))
        harness.wait_until(lambda: log.exists() and "frame" in log.read_text(), "a first frame")
        time.sleep(1)
        skipped = len(log.read_text().splitlines())
        process.wait()
        print_frames("an empty window, all repainted", read_notes(log, skipped)["frame"])


def bench_frames(desktop):
    print(f"Main-thread CPU a frame at {SCREEN[0]}×{SCREEN[1]}, in ms")
    print(f"{'The coach plays':44} frames   mean    95%  worst")
    for game, levels in LEVELS.items():
        for level in levels:
            report_frames(desktop, game, level, let_coach_play)

    print("Arrows scroll the board")
    for game in ("mines", "fifteen"):
        report_frames(desktop, game, LEVELS[game][-1], cross_the_board)

    print("For comparison")
    report_blank_window(desktop)


def deal_and_solve(app, game):
    for action in "win.hint", "win.new-game":
        app.action(action)
        usage.wait_until_asleep(app.process.pid, 0.5)
    let_coach_play(app)
    app.action("win.daily", game)
    app.action("win.bring-back")
    app.action("win.pause")
    usage.wait_until_asleep(app.process.pid, 0.5)


def finish_games(app):
    for _ in range(3):
        finish_game(app)
        app.action("win.new-game")
    usage.wait_until_asleep(app.process.pid, 0.5)


def bench_stalls(desktop):
    def report(title, notes):
        print(f"  {title:46} {notes['turn'][-1]:6.1f} {len(notes['sync']):6}")

    print("The main loop's longest turn without its drawing, in ms of CPU, and its waits for the disk")
    for game, levels in HEAVY_LEVELS.items():
        for level in levels:
            with new_app(desktop) as app:
                notes = probe_play(app, game, level, lambda app: deal_and_solve(app, game))
            report(f"{game} {level}", notes)

    for n_tables in 20, 195:
        with new_app(desktop) as app:
            for i in range(n_tables * 10):
                level = f"fifteen size={3 + i // 10 % 20}x{3 + i // 200}"
                add_result(app, f"{i:036}", level, f"time={60000 + i} moves={100 + i}")
            notes = probe_play(app, "fifteen", "size=2x2", finish_games)
        report(f"results, with {n_tables} full tables", notes)


def bench_pilot(desktop):
    print("MiB of private memory under Snake's pilot, on 30×20 at the fast pace")
    with new_app(desktop) as app:
        app.start("--game", "snake", settings={"levels": {"snake": "size=30x20 pace=fast"}})
        for minute in range(1, PILOT_MINUTES + 1):
            for _ in range(60):
                if app.is_enabled("win.watch-replay"):
                    app.action("win.new-game")
                if not app.action_state("win.autoplay"):
                    app.action("win.autoplay")
                app.heard().clear()
                time.sleep(1)
            if minute in (1, 2, 5) or minute % 10 == 0:
                print(f"  minute {minute:2} {usage.mebibytes(app.process.pid, 'Anonymous'):6.1f}")


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    benches = {
        "start": bench_start,
        "rest": bench_rest,
        "frames": bench_frames,
        "stalls": bench_stalls,
        "pilot": bench_pilot,
    }
    probe, blank_window = map(os.path.abspath, sys.argv[1:3])
    with contextlib.closing(harness.Desktop(SCREEN)) as desktop:
        for name in sys.argv[3:] or benches:
            benches[name](desktop)
