"""Games that are already under way when the app starts."""

import re
import tempfile
from pathlib import Path


def read_moves(record):
    """The delay and the spelling of each."""
    runs = re.findall(r"^(\d+) ([^*\n]+)\*?(\d*)$", record.split("moves:\n")[1], re.MULTILINE)
    return [(int(delay), move) for delay, move, times in runs for _ in range(int(times or 1))]


def stage_game(app, game, *options, share=0.5, seed=1):
    """Saves a clean game with `share` of the coach's moves played, but never the last one."""
    with tempfile.TemporaryDirectory() as folder:
        app.cli("autoplay", game, "--seed", seed, "--record", folder, *options)
        record = next(Path(folder).iterdir()).read_text()

    moves = read_moves(record)
    moves = moves[: min(int(len(moves) * share), len(moves) - 1)]
    clock = sum(delay for delay, _ in moves)
    header = record.split("moves:\n")[0]
    for key, value in dict(origin="dealt", assisted="no", cursor=len(moves), clock=clock).items():
        header = re.sub(rf"^{key}: .*", f"{key}: {value}", header, flags=re.MULTILINE)

    log = "".join(f"{delay} {move}\n" for delay, move in moves)
    app.save_path(game).parent.mkdir(parents=True, exist_ok=True)
    app.save_path(game).write_text(f"{header}moves:\n{log}end\n")


def skip_lesson_offers(app, games):
    """For pictures, which would show the offer at a game's first launch."""
    (app.home.data / "learn").mkdir(parents=True)
    for game in games:
        (app.home.data / f"learn/{game}.ini").write_text("[notebook]\nversion=1\noffered=1\n")


def finish_game(app):
    """Lets the coach play the game that is showing to its end."""
    app.action("win.autoplay")
    app.wait_until(lambda: app.is_enabled("win.watch-replay"), "the game to end")


def spell_solution(app, game="fifteen"):
    """The arrow keys that solve the saved Fifteen from its start."""
    keys = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}
    app.wait_until(app.save_path(game).exists, "a save")
    return [keys[letter] for letter in app.cli("solve", game, app.save_path(game))[0]["moves"]]
