#!/usr/bin/python3
"""What a long history and a long replay cost in the real window, in milliseconds of CPU."""

import contextlib
import random
import re
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "ui"))

import harness
from harness import usage
from past_games import add_result

RUNS = 5
SEEKS = 9
QUIET_SECONDS = 0.7


def cpu_at_rest(app):
    usage.wait_until_asleep(app.process.pid, QUIET_SECONDS)
    return usage.cpu_milliseconds(app.process.pid)


def measure(app, act):
    before = cpu_at_rest(app)
    act()
    return cpu_at_rest(app) - before


def put_games_aside(app, n_games):
    app.start("--game", "fifteen")
    app.key("Left", "Right", "Up")
    app.quit()
    record = app.save_path("fifteen").read_text()
    folder = app.home.data / "unfinished" / "fifteen"
    folder.mkdir(parents=True, exist_ok=True)
    for i in range(n_games):
        (folder / f"{i}.recess").write_text(re.sub("x-id: .*", f"x-id: {i}", record))


def measure_history(app, n_results):
    put_games_aside(app, n_results // 200)
    chance = random.Random(1)
    for i in range(n_results):
        values = f"time={chance.randrange(30000, 200000)} moves={chance.randrange(80, 300)}"
        add_result(app, f"{i:036}", "fifteen size=4x4", values, day=i // 100)
    app.start("--game", "fifteen")

    runs = []
    for _ in range(RUNS):
        app.quit()
        app.process = app.launch()
        app.wait_until(app.desktop.windows, "a window")
        runs.append((cpu_at_rest(app), measure(app, lambda: app.action("win.scores"))))

    start, scores = (statistics.median(costs) for costs in zip(*runs))
    print(f"{n_results:7} results, {n_results // 200:3} unfinished: ", end="")
    print(f"start {start:6.1f}, open High Scores {scores:6.1f}")


def measure_replay(app):
    app.cli("autoplay", "fifteen", "--size", "36x36", "--seed", 1, "--record", "recorded")
    path = next(app.home.path.glob("recorded/*"))
    app.start(path)
    app.click("Watch", "button")
    app.find("Pause", "button")
    app.key("space", "shift+Tab", "shift+Tab", "shift+Tab")
    app.hear("Position in the Replay")

    scrubber, seeks, positions = app.find(role="slider"), [], set()
    for key in ["End"] + ["Next"] * SEEKS:
        seeks.append(measure(app, lambda: app.xdotool("key", key)))
        positions.add(scrubber.get("Value", "CurrentValue"))
    assert len(positions) == len(seeks), positions

    print(f"{app.cli('replay', path)[0]['steps']:7} moves: first seek {seeks[0]:6.1f}, ", end="")
    print(f"later ones {statistics.median(seeks[1:]):6.1f}, each with its frame")


if __name__ == "__main__":
    with contextlib.closing(harness.Desktop()) as desktop:
        for size in 30, 10_000, 100_000, None:
            home = tempfile.mkdtemp(dir=desktop.folder)
            app = harness.App(desktop, harness.Installation.under_test(), home)
            del app.env["G_SLICE"], app.env["MALLOC_PERTURB_"]
            measure_history(app, size) if size else measure_replay(app)
            app.quit()
