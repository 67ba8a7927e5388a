#!/usr/bin/python3
"""What a frame costs on each renderer: frames.py FRAME-PROBE [--renderer R] [--scale S] [GAME...]

The app runs under sway, on an output of 2560×1440, so it needs libraries new enough for fractional
scales. With no GPU, Mesa draws on other threads, which the probe does not count."""

import argparse
import contextlib
import os
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "ui"))

import harness
from harness import usage
from harness.staging import spell_solution, stage_game
from harness.sway import Sway

OUTPUT = "2560x1440"
PLAY_SECONDS = 4
ENDING_SECONDS = 2.5
GAMES = "mines", "fifteen", "snake", "link"


def list_presets(game):
    """As the game's table spells them."""
    sources = (harness.installation.SOURCE / "src/games" / game).glob("*.c")
    tables = (re.search(r"Preset presets\[\] = \{(.*?)\};", s.read_text(), re.S) for s in sources)
    return re.findall(r'"(size=[^"]*)"', next(table for table in tables if table)[1])


def let_coach_play(app):
    app.action("win.autoplay")
    time.sleep(PLAY_SECONDS)


def win_by_hand(app, keys):
    app.action("win.pause")
    app.xdotool("key", "--delay", 200, *keys)
    app.wait_until(lambda: app.is_enabled("win.watch-replay"), "the win")
    time.sleep(ENDING_SECONDS)


@contextlib.contextmanager
def new_app(desktop, renderer):
    app = harness.App(
        desktop, harness.Installation.under_test(), tempfile.mkdtemp(dir=desktop.folder)
    )
    for name in "G_SLICE", "MALLOC_PERTURB_", "GDK_DISABLE":
        app.env.pop(name, None)
    app.env.update(GSK_RENDERER=renderer, LP_NUM_THREADS="1")
    app.set_setting("told-about-assistance", True)
    app.home.configure_toolkit({"gtk-enable-animations": True})
    yield app
    app.quit()


def report(app, probe, title, game, play):
    log = app.home.path / "probe"
    app.env.update(LD_PRELOAD=probe, RECESS_FRAME_LOG=str(log))
    app.start("--game", game)
    usage.wait_until_asleep(app.process.pid, 0.5)
    skipped = len(log.read_text().splitlines())
    play(app)

    lines = [line.split() for line in log.read_text().splitlines()[skipped:]]
    columns = []
    for kind in "own", "frame":
        times = sorted(int(line[1]) / 1000 for line in lines if line[0] == kind)
        columns += [times[len(times) // 2], times[len(times) * 99 // 100]]
    print(f"  {title:52} {len(times):6}", *(f"{ms:7.2f}" for ms in columns))


def bench(desktop, probe, renderer, games):
    for game in games:
        if game == "win":
            with new_app(desktop, renderer) as app:
                stage_game(app, "fifteen", "--size", "4x4", share=0.9)
                keys = spell_solution(app)[int(app.saved("fifteen")["steps"]) :]
                report(app, probe, "a win by hand, with confetti", "fifteen",
                       lambda app, keys=keys: win_by_hand(app, keys))  # fmt: skip
            continue
        game, _, level = game.partition(" ")
        for preset in [level] if level else list_presets(game):
            with new_app(desktop, renderer) as app:
                app.set_setting("levels", {game: preset})
                report(app, probe, f"{game} {preset}", game, let_coach_play)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("probe", type=os.path.abspath)
    parser.add_argument("games", nargs="*", default=[*GAMES, "win"], help="or 'GAME LEVEL', or win")
    parser.add_argument("--renderer", action="append")
    parser.add_argument("--scale", action="append")
    arguments = parser.parse_intermixed_args()

    if not (shutil.which("sway") and harness.Installation.under_test().is_current):
        print("This needs sway and current libraries")
        sys.exit(77)

    sys.stdout.reconfigure(line_buffering=True)
    print(f"Main-thread CPU a frame at {OUTPUT}, in ms: the median and the 99th percentile")
    print("of all but the renderer's work, and then of the whole frame")
    with contextlib.closing(Sway(tuple(map(int, OUTPUT.split("x"))))) as desktop:
        for renderer in arguments.renderer or ["vulkan", "cairo"]:
            for scale in arguments.scale or ["1", "1.25", "1.5", "2"]:
                desktop.set_scale(scale)
                print(f"{f'{renderer} at {scale}':54} frames")
                bench(desktop, arguments.probe, renderer, arguments.games)


if __name__ == "__main__":
    main()
