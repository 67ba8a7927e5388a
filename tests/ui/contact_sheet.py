"""Takes pictures of the real window. build-aux/contact-sheet runs it."""

import argparse
import contextlib
import shutil
import subprocess
import tempfile
import time

import harness
from harness import usage
from harness.installation import SOURCE
from harness.staging import finish_game, read_moves, skip_lesson_offers, spell_solution, stage_game

COUNT_IN = 1.7  # seconds
PHONE = (360, 640)
DARK = {"color-scheme": "dark"}

# What running_app() is given for each.
LOOKS = {
    "light": {},
    "dark": {"settings": DARK},
    "high-contrast": {"env": {"ADW_DEBUG_HIGH_CONTRAST": "1"}},
    "narrow": {"size": PHONE},
    "tiny": {"size": (360, 294)},
    "scale-2": {"size": (640, 480), "env": {"GDK_SCALE": "2"}},
    "large-text": {"size": PHONE, "dpi": 120},
    "german": {"size": PHONE, "language": "de"},
    "chinese": {"size": PHONE, "language": "zh_CN"},
    "arabic": {"language": "ar"},
}

# Each game's deal, and the share of it that has been played.
GAMES = {
    "mines": (["--size", "16x16", "--mines", 40], 0.5),
    "fifteen": ([], 0.72),
    "snake": (["--pace", "stroll"], 0.157),
    "link": (["--size", "12x6"], 0.2),
}


@contextlib.contextmanager
def running_app(desktop, dpi=96, **look):
    resources = "xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER"
    desktop.run(*resources.split(), "" if dpi == 96 else f"Xft.dpi: {dpi}")
    app = harness.App(
        desktop, harness.Installation.under_test(), tempfile.mkdtemp(dir=desktop.folder)
    )
    for game, (options, share) in GAMES.items():
        stage_game(app, game, *options, share=share)
    skip_lesson_offers(app, GAMES)
    app.set_setting("told-about-assistance", True)
    app.home.configure_toolkit({"gtk-decoration-layout": ":close"})  # as on GNOME
    desktop.xdotool("mousemove", 9999, 9999)
    app.start(**look)
    try:
        yield app
    finally:
        app.quit()


def settle(app):
    """A thread that is busy does not wake up either, so the app must also answer."""
    for _ in range(2):
        app.is_enabled("app.quit")
        usage.wait_until_asleep(app.process.pid, 0.2)


def resume(app):
    """Waits out a count-in. A game with a beat then runs on, so its picture must be quick."""
    app.action("win.pause")
    app.find("Pause", "button")
    time.sleep(COUNT_IN)


def visit_dialog(app, name, action):
    app.action(action)
    settle(app)
    yield name
    app.key("Escape")
    settle(app)


def visit_page(app, name, action, parameter=None):
    app.action(action, parameter)
    settle(app)
    yield name
    app.action("win.back")


def visit_menu(app, name, *keys):
    app.key(*keys)
    settle(app)
    yield name
    app.key("Escape")


def visit_game(app, game):
    app.action("app.play", game)
    settle(app)
    yield f"{game}-paused"
    yield from visit_page(app, f"{game}-chooser", "win.levels")
    yield from visit_page(app, f"{game}-together", "win.together", game)
    yield from visit_page(app, f"{game}-learn", "win.learn", game)
    yield from visit_dialog(app, f"{game}-preferences", "app.preferences")
    yield from visit_dialog(app, f"{game}-custom", "win.custom")
    yield from visit_dialog(app, f"{game}-help", "win.help")
    if app.is_enabled("win.stages"):
        yield from visit_page(app, f"{game}-stages", "win.stages")

    app.action("win.hint")
    settle(app)
    yield f"{game}-hint"


def visit_endings(app):
    app.quit()
    for game, (options, _) in GAMES.items():
        stage_game(app, game, *options, share=1)
    app.start()
    for game in GAMES:
        app.action("app.play", game)
        finish_game(app)
        settle(app)
        yield f"{game}-won"


def visit_results(app):
    """What a person's own play earns, which the computer's does not."""
    app.action("app.play", "fifteen")
    for name, action in {
        "record": ("win.level", "size=3x3"),
        "race": ("win.race-best",),
        "stage": ("win.next-stage", "fifteen"),
    }.items():
        app.action(*action)
        app.wait_for_save("fifteen", steps=0)
        yield f"{name}-start"
        app.key(*spell_solution(app))
        app.wait_for_save("fifteen", status="won")
        settle(app)
        yield f"{name}-result"


def visit_mistake(app):
    board = app.home.path / "board.txt"
    board.write_text("mines 5x4\n*..*.\n.....\n.....\n.....\n")
    app.launch(board).wait()
    app.wait_for_save("mines", steps=0)
    app.key("Home", "Page_Down", "space", "Page_Up", "space")
    app.wait_for_save("mines", status="lost")
    settle(app)
    yield "mistake"


def visit_challenge(app):
    """The player answers their own result."""
    app.action("app.play", "fifteen")
    app.action("win.level", "size=3x2")
    for name in "challenge-sent", "challenge-answered":
        app.wait_for_save("fifteen", steps=0)
        app.key(*spell_solution(app))
        app.wait_for_save("fifteen", status="won")
        settle(app)
        yield name
        app.action("win.copy-result")
        app.action("win.paste")


def visit_session(app):
    app.action("app.play", "fifteen")
    app.set_setting("expert-figures", True)
    yield from visit_dialog(app, "session", "win.session")
    yield "expert-figures"
    app.set_setting("expert-figures", False)


def visit_unfinished(app):
    app.action("app.play", "mines")
    for level in "size=9x9 mines=10", "size=30x16 mines=99", "size=16x16 mines=40":
        app.action("win.level", level)
        app.wait_for_save("mines", steps=0)
        app.key("space")
        app.wait_for_save("mines", steps=1)
    app.action("win.level", "size=30x16 mines=99")
    settle(app)
    yield "put-aside"
    yield from visit_page(app, "unfinished", "win.unfinished", "mines")


def visit_lesson(app):
    app.action("win.learn", "mines")
    for name in "lesson", "lesson-shown":
        settle(app)
        app.key("Return")
        settle(app)
        yield name


def visit_rivals(app):
    """Each Together page opens with the focus on its first way to play."""
    app.restart(settings={"levels": {"fifteen": "size=3x3"}})
    for name, game, keys in (
        ("computer-race", "fifteen", []),
        ("split-screen", "fifteen", ["Tab"] * 3),
        ("arena", "snake", []),
    ):
        app.action("win.together", game)
        settle(app)
        app.key(*keys, "Return")
        app.wait_until(lambda: app.is_enabled("win.new-game"), "the match")
        if name == "computer-race":
            settle(app)
            yield name
            continue

        time.sleep(COUNT_IN + 0.5)
        yield name
        if name == "split-screen":
            app.key(*spell_solution(app))
        app.wait_until(lambda: app.is_enabled("win.watch-replay"), "the match to end", 60)
        settle(app)
        yield f"{name}-result"


def visit_games(app):
    settle(app)
    yield "home"
    for game in GAMES:
        yield from visit_game(app, game)
    yield from visit_menu(app, "menu", "F10")


def visit_scores(app):
    yield from visit_endings(app)
    for page in ("watch-replay", "scores"):
        app.action(f"win.{page}")
        settle(app)
        yield page


def visit_home(app):
    app.action("win.home")
    settle(app)
    yield "home-later"
    yield from visit_page(app, "calendar", "win.calendar")
    for dialog in ("preferences", "shortcuts", "about"):
        yield from visit_dialog(app, dialog, f"app.{dialog}")


# Each yields a name whenever there is something to picture.
TOURS = {
    "games": visit_games,
    "scores": visit_scores,
    "results": visit_results,
    "mistake": visit_mistake,
    "challenge": visit_challenge,
    "session": visit_session,
    "unfinished": visit_unfinished,
    "lesson": visit_lesson,
    "rivals": visit_rivals,
    "home": visit_home,
}


def make_sheet(desktop, look, tours):
    folder = SOURCE / "_build/contact-sheet" / look
    shutil.rmtree(folder, ignore_errors=True)
    with running_app(desktop, **LOOKS[look]) as app:
        names = (name for tour in tours for name in TOURS[tour](app))
        pictures = [take_picture(app, folder / f"{name}.png") for name in names]

    sheet = folder.with_suffix(".png")
    layout = "-background gray -geometry 560x640>+6+6 -tile 7x -label %t"
    subprocess.run(["montage", *layout.split(), *pictures, sheet], check=True)
    print(sheet, flush=True)


def take_picture(app, path):
    """Of all the app's windows, since a dialog that is too large sticks out of the main one."""
    boxes = app.desktop.windows().values()
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(b.x + b.width for b in boxes), max(b.y + b.height for b in boxes)
    crop = f"{right - left}x{bottom - top}+{left}+{top}"
    path.parent.mkdir(parents=True, exist_ok=True)
    app.desktop.run("import", "-silent", "-window", "root", "-crop", crop, "+repage", path)
    return path


def plant_flags(app):
    """The coach uses none, but a player would: on the mines beside the cells that it opened."""
    rows = app.cli("convert", app.save_path("mines"))[0]["rows"]
    moves = read_moves(app.save_path("mines").read_text())
    opened = [[int(n) for n in move[1:].split(":")[0].split(",")] for _, move in moves]
    for y, row in enumerate(rows):
        for x, content in enumerate(row):
            if content == "*" and sum(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in opened) > 1:
                app.click_cell(x, y, button=3)
    app.xdotool("mousemove", 9999, 9999)
    settle(app)


def show_lesson(app):
    app.action("win.learn", "mines")
    app.find("The 1-2-1 Pattern", "label")
    app.key(*["Tab"] * 6, "Return")
    app.find("Show Me")
    settle(app)


def show_arena(app):
    """The computer plays every snake, so that they are all still there after some seconds."""
    seats = " ".join(f"{seat}=hard" for seat in "green blue orange purple yellow pink".split())
    app.restart(settings={"levels": {"arena": f"size=30x20 {seats}"}})
    app.action("win.together", "snake")
    app.find("Start Match", "button").activate()
    time.sleep(COUNT_IN + 12)


def make_readme_pictures(desktop):
    folder = SOURCE / "docs/screenshots"
    with running_app(desktop) as app:
        settle(app)
        pictures = [app.screenshot(folder / "home.png")]
        for game in GAMES:
            app.action("app.play", game)
            resume(app)
            if game == "mines":
                plant_flags(app)
            pictures.append(app.screenshot(folder / f"{game}.png"))
        for name, show in ("lesson", show_lesson), ("arena", show_arena):
            show(app)
            pictures.append(app.screenshot(folder / f"{name}.png"))
    subprocess.run(["mogrify", "-strip", "-quality", "90", *pictures], check=True)
    print(*pictures, sep="\n")


def main():
    parser = argparse.ArgumentParser(prog="contact-sheet", description="Takes pictures of Recess.")
    parser.add_argument("looks", nargs="*", metavar="LOOK", help=", ".join(LOOKS))
    parser.add_argument("--readme", action="store_true", help="write docs/screenshots instead")
    parser.add_argument("--tour", action="append", choices=TOURS, help="picture only these pages")
    arguments = parser.parse_args()
    if unknown := set(arguments.looks) - set(LOOKS):
        parser.error(f"there is no look called {unknown.pop()}")

    with contextlib.closing(harness.Desktop((1400, 1100))) as desktop:
        if arguments.readme:
            make_readme_pictures(desktop)
        else:
            for look in arguments.looks or LOOKS:
                make_sheet(desktop, look, [t for t in TOURS if t in (arguments.tour or TOURS)])


if __name__ == "__main__":
    main()
