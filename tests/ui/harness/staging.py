"""Games that are already under way when the app starts."""

import re
import tempfile
from pathlib import Path


def stage_game(app, game, *options, share=0.5, seed=1):
    """Saves a clean game with `share` of the coach's moves played, but never the last one."""
    with tempfile.TemporaryDirectory() as folder:
        app.cli("autoplay", game, "--seed", seed, "--record", folder, *options)
        record = next(Path(folder).iterdir()).read_text()

    length = int(re.search(r"^cursor: (\d+)", record, re.MULTILINE)[1])
    clock = int(re.search(r"^clock: (\d+)", record, re.MULTILINE)[1])
    cursor = min(int(length * share), length - 1)
    fields = {"origin": "dealt", "assisted": "no", "cursor": cursor, "clock": clock * cursor // length}
    for key, value in fields.items():
        record = re.sub(rf"^{key}: .*", f"{key}: {value}", record, count=1, flags=re.MULTILINE)

    app.save_path(game).parent.mkdir(parents=True, exist_ok=True)
    app.save_path(game).write_text(record)


def finish_game(app):
    """Lets the coach play the game that is showing to its end."""
    app.action("win.autoplay")
    app.wait_until(lambda: app.is_enabled("win.watch-replay"), "the game to end")
