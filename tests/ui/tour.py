"""A tour of the pages beyond the boards, for the tests that must hold on each of them."""

import re
from collections import namedtuple

from harness.staging import spell_solution, stage_game

# The page is there once something of the name `landmark` shows. A screen reader says `greeting`.
Stop = namedtuple("Stop", "name landmark greeting")

SETTINGS = {
    "levels": {"fifteen": "size=3x2", "arena": "size=17x15 pace=fast rounds=1"},
    "expert-figures": True,
}


def start(app, **options):
    """With a Mines game among the unfinished ones."""
    stage_game(app, "mines")
    app.start("--game", "mines", settings=SETTINGS, **options)
    app.action("win.new-game")
    app.action("win.home")


def arrive(app, *fields):
    stop = Stop(*fields)
    app.find(re.compile(stop.landmark))
    return stop


def visit_pages(app):
    for action, game, *stop in (
        ("win.choose", "snake", "chooser", "^Classic$", "Classic"),
        ("win.campaign", "snake", "campaign", "^Stage 1$", "Stage 1"),
        ("win.calendar", None, "calendar", "^Previous Month$", r"day, \w+ \d+"),
        ("win.unfinished", "mines", "unfinished", "^Delete$", "Beginner"),
        ("win.together", "fifteen", "together", "^Two Players$", "Relaxed Computer"),
        ("win.together", "snake", "lobby", "^Start Match$", "Start Match"),
        ("win.learn", "mines", "learn", "^Lessons$", "Start"),
    ):
        app.action("win.home")
        app.action(action, game)
        yield arrive(app, *stop)

    app.find("Start", "button").activate()
    yield arrive(app, "practice", "^Show Me$", "Flag a square")


def visit_matches(app):
    app.action("win.together", "fifteen")
    app.find("Relaxed Computer", "button").activate()
    app.wait_for_save("fifteen", steps=0)
    yield arrive(app, "race", "^Hint$", r"row \d, column \d")

    app.action("win.home")  # which gives the keys back to the board
    app.action("win.play", "fifteen")
    app.key(*spell_solution(app))
    yield arrive(app, "result", "^Copy Result$", "the race|a draw")

    app.action("win.together", "fifteen")
    app.find("Two Players", "button").activate()
    yield arrive(app, "split screen", "^Player 2$", "(?m)^1$")

    app.action("win.together", "snake")
    app.find("Start Match", "button").activate()
    yield arrive(app, "podium", "^Play Again$", "Wins|draw")


def visit_dialogs(app):
    app.action("win.play", "mines")
    for action, *stop in (
        ("win.session", "session", "^Average of 5", "Session"),
        ("app.preferences", "art and keys", "^Meadow$", "Preferences|General|Mines|Sky"),
    ):
        app.action(action)
        yield arrive(app, *stop)
        app.close_dialog()
