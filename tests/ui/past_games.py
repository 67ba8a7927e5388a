"""What the tests of scores, replays and faults share."""

import shutil

from harness import usage

DAY = 24 * 3600
FIRST_DATE = 1767268800  # noon UTC on 1 January 2026


def add_result(app, id, level, values, name="Ada", ending="won", aid="clean", day=0):
    fields = [1, "result", id, FIRST_DATE + day * DAY, level, ending, "dealt", aid, "", values]
    app.home.data.mkdir(parents=True, exist_ok=True)
    with open(app.home.data / "history.tsv", "a", encoding="utf-8") as history:
        print(*fields, name, ".", sep="\t", file=history)


def record_game(app, target, *options):
    """Has `recess-cli autoplay OPTIONS` play a game, and keeps its replay as `target`."""
    folder = app.home.path / "recorded"
    app.cli("autoplay", *options, "--record", folder)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(next(folder.iterdir()), target)
    return target


def read_history(app):
    """The fields of each result, after its version and kind."""
    path = app.home.data / "history.tsv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line.split("\t")[2:] for line in lines if line.startswith("1\tresult") and line[-1] == "."]


def choose_in_home(app, button):
    """Takes what the opening file chooser offers in the home folder.

    Nothing is typed, since that can crash GTK 4.24's chooser."""
    app.find("Cancel", "button")
    app.key("alt+Home")
    app.find(app.home.path.name)
    usage.wait_until_asleep(app.process.pid, 0.3)
    app.click(button, "button")


def save_as(app, name):
    """Saves under the suggested name, which must end as `name` does, and then renames the file."""
    target = app.home.path / name
    before = set(app.home.path.iterdir())

    def find_written():
        new = set(app.home.path.glob(f"*{target.suffix}")) - before
        return next((path for path in new if path.stat().st_size > 0), None)

    choose_in_home(app, "Save")
    return app.wait_until(find_written, f"a new {target.suffix} file").rename(target)


def restore_backup(app):
    """Restores the first file of the home folder, which the chooser picks by itself."""
    app.action("win.restore")
    choose_in_home(app, "Open")
