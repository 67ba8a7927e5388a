#!/usr/bin/python3
"""Sends the window random input, in bursts that do not wait for it.

Chance alone seldom leads far from the games, so a Guide takes the monkey to each part of the app in
turn. It finds most in a sanitised build, where the harness fails on a fault or a leak of ours.
RECESS_MONKEY_EVENTS sets the length of the run, and RECESS_MONKEY_SEED its input.
"""

import collections
import contextlib
import itertools
import os
import random
import re
import sys

import harness
from harness import sanitizers
from gi.repository import GLib
from past_games import restore_backup, save_as

N_EVENTS = int(os.environ.get("RECESS_MONKEY_EVENTS", 300))
SEED = int(os.environ.get("RECESS_MONKEY_SEED", 1))
EVENTS_A_LAUNCH = 2500
EVENTS_A_VISIT = 100

GAMES = ["mines", "fifteen", "snake", "link"]
PLAYING_KEYS = "Left Right Up Down space Return w a s d f".split()
OTHER_KEYS = """Tab shift+Tab Escape Home End Page_Up Page_Down Menu j l 1 7 F1 F2 F3 F4 alt+Left
    alt+Home ctrl+l ctrl+t ctrl+comma ctrl+question ctrl+plus ctrl+minus ctrl+0 ctrl+c ctrl+v""".split()
GAME_KEYS = "ctrl+n ctrl+r ctrl+z ctrl+z ctrl+shift+z ctrl+p ctrl+shift+h ctrl+shift+h".split()

# Small deals end often, and large ones keep a hint in flight.
DEALS = [
    "mines --size 5x5 --mines 3",
    "mines --size 60x40 --mines 500 --deal classic",
    "fifteen --size 2x2",
    "fifteen --size 5x5",
    "fifteen --size 30x20",
    "snake --size 4x4",
    "snake --stage pond",
    "link --size 4x2",
    "link --stage 20",
]

# The toolkit's popovers and dialogs cause these. They are fatal like any warning, but the run goes on after them.
# Leaks are found at exit, so the events since the launch then do not count.
TOOLKIT_WARNINGS = [
    "Broken accounting of active state",  # a press and its release fall either side of the grab
    "gdk_monitor_get_geometry: assertion",  # on GTK 4.8, one opens from off the screen
    "gtk_widget_is_ancestor: assertion",  # on GTK 4.22, Enter reaches one that has no focus yet
    # For one frame, when the window shrinks just as Preferences opens and turns it into a sheet.
    "Trying to snapshot AdwBin",
]

# The monkey leaves these at once: they are the toolkit's, and reach beyond the app's home.
FILE_CHOOSERS = ["Open a Replay or a Board", "Save Replay", "Export History", "Choose a Photo"]
FILE_CHOOSERS += ["Back Up", "Restore a Backup"]

# A click on a link or a folder must start no other program.
NO_HANDLER = """[Desktop Entry]
Type=Application
Name=Nothing
Exec=true
"""
HANDLED_TYPES = [f"x-scheme-handler/{s}" for s in ("http", "https", "mailto")] + ["inode/directory"]

CHOOSER_SETTINGS = "org/gtk/gtk4/settings/file-chooser"


class Guide:
    """Each of `places` leads to a part of the app, and returns once it is seen to be there."""

    def __init__(self, app, chance):
        self.app, self.random = app, chance
        self.places = [
            self.chooser,
            self.lesson,
            self.lobby,
            self.arena,
            self.race,
            self.split_screen,
            self.rush,
            self.relay,
            self.unfinished,
            self.calendar,
            self.back_up,
            self.restore,
        ]

    def leave_dialogs(self):
        def escape():
            self.app.xdotool("key", "Escape")
            return not self.app.has_dialog()

        self.app.wait_until(escape, "the dialogs to close")
        self.app.action("win.home")

    def open(self, action, games, landmark):
        game = self.random.choice(games)
        self.app.action(action, game)
        self.app.find(re.compile(landmark))
        return game

    def press(self, name):
        self.app.find(re.compile(name), "button").activate()

    def deal(self, game, begin, line):
        """Waits until `begin` has led to a new save that holds `line`."""

        def read():
            path = self.app.save_path(game)
            text = path.read_text() if path.exists() else ""
            return line in text and re.search("x-id: .*", text)[0]

        before = read()
        begin()
        self.app.wait_until(lambda: read() not in (False, before), f"a new save with {line}")

    def deal_level(self, game, level, line):
        self.app.action("win.play", game)
        self.deal(game, lambda: self.app.action("win.level", level), line)

    def chooser(self):
        self.open("win.choose", GAMES, "^Custom")

    def lesson(self):
        self.open("win.learn", GAMES, "^Lessons$")
        self.press("^(Start|Continue)$")
        self.app.find(re.compile("^Step . of 4: "))

    def lobby(self):
        self.open("win.together", ["snake"], "^Start Match$")

    def arena(self):
        self.lobby()
        self.deal("arena", lambda: self.press("^Start Match$"), "game: arena")

    def race(self):
        game = self.open("win.together", GAMES, "Computer")
        self.deal(game, lambda: self.press("^Quick Computer"), "x-rival: computer")

    def split_screen(self):
        game = self.open("win.together", ["fifteen", "link"], "^Two Players")
        self.deal(game, lambda: self.press("^Two Players"), "x-rival: person")

    def rush(self):
        self.deal_level("link", "rush=on", "rush=on")

    def relay(self):
        mode = self.random.choice(["mode=relay", "mode=marathon"])
        self.deal_level("fifteen", f"size=3x3 {mode}", mode)

    def unfinished(self):
        self.open("win.unfinished", GAMES, "^Unfinished Games$")

    def calendar(self):
        self.app.action("win.calendar")
        self.app.find("Daily Deals")

    def back_up(self):
        for path in self.app.home.path.glob("*.recess-backup"):
            path.unlink()
        self.app.action("win.back-up")
        save_as(self.app, "a.recess-backup")

    def restore(self):
        restore_backup(self.app)
        self.app.find(re.compile("^The backup was merged"))


class Monkey:
    """Each gesture returns events, and each event is the words of an xdotool command."""

    def __init__(self, app, codes):
        self.app, self.codes = app, codes
        self.random = random.Random(SEED)
        self.window = self.size = None
        self.n_sent = self.n_checked = 0
        self.guide = Guide(app, self.random)
        self.visits = collections.Counter()

    def point(self):
        x, y = self.random.random(), self.random.random()
        width, height = self.size
        place = self.random.choice(["anywhere"] * 3 + ["middle"] * 3 + ["top", "bottom"])
        if place == "middle":
            x, y = 0.25 + x / 2, 0.25 + y / 2
        elif place == "top":  # short of the window's own buttons
            x, y = x * (width - 50) / width, y * 90 / height
        elif place == "bottom":
            y = 1 - y * 90 / height
        return f"mousemove --window {self.window} {int(x * width)} {int(y * height)}"

    def keys(self, *names):
        return [f"key --delay 0 {name}" for name in names]

    def click(self):
        button = self.random.choice([1] * 8 + [2, 3, 3, 4, 5])
        return [f"{self.point()} click --delay 0 {button}"] * self.random.choice([1, 1, 1, 2])

    def drag(self):
        """Something else may happen while the button is down."""
        button = self.random.choice([1, 1, 2, 3])
        meanwhile = self.random.choice([self.click, self.play, self.command, self.switch])()
        return [f"{self.point()} mousedown {button}", *meanwhile, f"{self.point()} mouseup {button}"]

    def play(self):
        return self.keys(*self.random.choices(PLAYING_KEYS, k=self.random.randint(1, 3)))

    def command(self):
        return self.keys(self.random.choice(GAME_KEYS))

    def other_key(self):
        return self.keys(self.random.choice(OTHER_KEYS))

    def switch(self):
        return self.keys(f"ctrl+{self.random.randint(1, len(GAMES))}")

    def resize(self):
        width, height = self.random.randint(360, 900), self.random.randint(294, 700)
        return [f"windowmove {self.window} 0 0 windowsize {self.window} {width} {height}"]

    def interrupt_hint(self):
        interruption = self.random.choice([self.switch, self.command, self.click, self.resize, list])
        return self.keys("ctrl+h") + interruption()

    def use_menu(self):
        return self.keys("F10", *["Down"] * self.random.randint(0, 8), "Return")

    def paste_code(self):
        path = self.app.home.path / "clipboard"
        path.write_text(self.random.choice(self.codes))
        self.app.desktop.start("xclip", "-quiet", "-selection", "clipboard", path)
        return ["sleep 0.1 " + self.keys("ctrl+v")[0]]

    def burst(self):
        gestures = {
            self.click: 36,
            self.play: 20,
            self.interrupt_hint: 12,
            self.command: 9,
            self.other_key: 8,
            self.drag: 5,
            self.switch: 3,
            self.resize: 3,
            self.paste_code: 2,
            self.use_menu: 1,
        }
        chosen = self.random.choices([*gestures], gestures.values(), k=self.random.randint(1, 4))
        return [event for gesture in chosen for event in gesture()]

    def send(self, events):
        self.app.desktop.run("xdotool", *" ".join(events).split(), check=False)

    def look(self):
        """Waits for the app to catch up, and finds its active window, which it keeps on the screen.

        False if there is none.
        """
        with contextlib.suppress(GLib.Error):
            self.app.is_enabled("app.quit")
        words = "getactivewindow getwindowgeometry --shell".split()
        geometry = self.app.desktop.run("xdotool", *words, check=False)
        found = {key: int(value) for key, value in re.findall(r"(\w+)=(-?\d+)", geometry)}
        if found:
            self.window, self.size = found["WINDOW"], (found["WIDTH"], found["HEIGHT"])
            places = zip((found["X"], found["Y"]), self.size, self.app.desktop.size)
            if any(start < 0 or start + length > room for start, length, room in places):
                self.send([f"windowmove {self.window} 0 0"])
        return bool(found)

    def is_in_file_chooser(self):
        title = self.app.desktop.run("xdotool", "getwindowname", str(self.window), check=False)
        return title.strip() in FILE_CHOOSERS

    def should_leave_dialog(self):
        if self.is_in_file_chooser():
            return True
        try:
            return self.random.random() < (0.3 if self.app.root.children[1:] else 0.02)
        except GLib.Error:
            return False

    def recover(self):
        """The monkey may have closed or minimised the window, but the app must not have died."""
        if self.app.process.poll() is None:
            with contextlib.suppress(AssertionError):
                return harness.wait_until(self.look, timeout=5)
        self.restart()

    def forget_file_chooser(self):
        """Stray keys can have it show hidden files, and then the backup is not the first."""
        keyfile = self.app.home.read_keyfile()
        if keyfile.has_group(CHOOSER_SETTINGS):
            keyfile.remove_group(CHOOSER_SETTINGS)
            keyfile.save_to_file(str(self.app.home.keyfile))

    def restart(self):
        self.stop()
        self.forget_file_chooser()
        self.app.start()
        self.look()

    def excuse(self, failure):
        """Raises it, unless the app has died of one of the toolkit's own warnings."""
        log = self.app.log.read_text(errors="replace")
        warned = [warning for warning in TOOLKIT_WARNINGS if warning in log]
        if not warned:
            raise failure
        bursts = re.findall(r"^\d+; .*", log, re.MULTILINE)
        print("GTK warned:", *warned, "after", *bursts[-3:], sep="\n  ", file=sys.stderr)
        self.app.log.write_text("")
        self.n_sent = self.n_checked

    def stop(self):
        try:
            self.app.quit()
        except AssertionError as failure:
            self.excuse(failure)
        self.n_checked = self.n_sent
        print(f"{self.n_checked} events", file=sys.stderr)

    def visit(self, place):
        """What the monkey left open may be in the way, but a fresh launch must lead there."""
        if not self.look():
            self.recover()
        with open(self.app.log, "a") as log:
            print(f"{self.n_sent}; to {place.__name__}", file=log)
        try:
            self.guide.leave_dialogs()
            place()
        except (AssertionError, GLib.Error) as failure:
            if self.app.process is None:
                self.excuse(failure)
            print(f"The way to {place.__name__} was blocked: {failure}"[:300], file=sys.stderr)
            self.restart()
            place()
        self.visits[place.__name__] += 1

    def send_burst(self):
        if not self.look():
            self.recover()
        events = self.keys("Escape") if self.should_leave_dialog() else self.burst()
        with open(self.app.log, "a") as log:
            print(self.n_sent, *events, sep="; ", file=log)
        self.send(events)
        self.n_sent += len(events)

    def run(self):
        places = itertools.cycle(self.guide.places)
        stay = min(EVENTS_A_VISIT, N_EVENTS // len(self.guide.places))
        while self.n_checked < N_EVENTS:
            if self.n_sent >= self.visits.total() * stay:
                self.visit(next(places))
            self.send_burst()
            if self.n_sent >= min(N_EVENTS, self.n_checked + EVENTS_A_LAUNCH):
                self.restart()
        self.stop()
        print("# Visits:", ", ".join(f"{place} {count}" for place, count in self.visits.items()))


class Monkeying(harness.WindowTest):
    has_second_try = False

    def test_random_input_breaks_nothing(self):
        handlers = self.app.home.data.parent / "applications"
        handlers.mkdir(parents=True, exist_ok=True)
        (handlers / "nothing.desktop").write_text(NO_HANDLER)
        defaults = "".join(f"{kind}=nothing.desktop\n" for kind in HANDLED_TYPES)
        (handlers / "mimeapps.list").write_text("[Default Applications]\n" + defaults)

        codes = [self.app.cli("deal", *deal.split(), "--seed", SEED)[0]["code"] for deal in DEALS]
        if os.environ.get("RECESS_MONKEY_LEAKS") != "0":
            self.app.env.update(sanitizers.FIND_LEAKS)
        self.app.start("--game", "mines", toolkit={"gtk-enable-animations": True})
        monkey = Monkey(self.app, codes)
        monkey.run()

        self.assertEqual(len(monkey.visits), len(monkey.guide.places))
        saves = [save for game in [*GAMES, "arena"] if (save := self.app.saved(game))]
        self.assertTrue(saves)
        self.assertTrue(all(save["legal"] for save in saves))

    def test_the_monkey_knows_a_file_chooser(self):
        self.app.start("--game", "fifteen")
        monkey = Monkey(self.app, [])
        self.assertTrue(monkey.look())
        self.assertFalse(monkey.is_in_file_chooser())
        self.app.key("ctrl+o")
        self.app.wait_until(lambda: monkey.look() and monkey.is_in_file_chooser(), "the chooser")
        self.app.close_dialog()

    def test_toasts_in_quick_succession(self):
        self.app.start("--game", "fifteen", toolkit={"gtk-enable-animations": True})
        self.app.key(*["ctrl+c", "Left", "Right", "ctrl+n"], *["Left", "Right", "ctrl+n"] * 2)
        self.app.action("win.bring-back")
        self.app.wait_for_save("fifteen", status="playing")

    def test_a_toast_is_dismissed_on_its_way_in(self):
        """Pasting nothing on the home page gives one of the toolkit's toasts."""
        self.app.start(toolkit={"gtk-enable-animations": True})
        for _ in range(3):
            self.app.xdotool("key", "--delay", 40, *["ctrl+v"] * 3, "sleep", 0.8)
        self.app.find(re.compile("^The clipboard"), "label")
        self.app.wait_until_gone(re.compile("^The clipboard"), "label")

    def test_escape_dismisses_a_toast_that_is_replacing_another(self):
        self.app.start(toolkit={"gtk-enable-animations": True})
        for _ in range(3):
            self.app.key("ctrl+v")
            self.app.find(re.compile("^The clipboard"), "label")
            self.app.xdotool("sleep", 0.8, "key", "--delay", 100, "ctrl+v", "Escape", "sleep", 0.8)
        self.app.wait_until_gone(re.compile("^The clipboard"), "label")

    def test_arrows_reach_a_picker_before_it_is_laid_out(self):
        self.app.start("--game", "link", toolkit={"gtk-enable-animations": True})
        for _ in range(3):
            self.app.xdotool("key", "--delay", 0, "ctrl+comma", *["Tab", "Up", "Down"] * 6)
            self.app.find(re.compile("Preferences"))
            self.app.close_dialog()

    def test_the_window_narrows_while_a_dialog_fades(self):
        self.app.start("--game", "fifteen", size=(800, 600), toolkit={"gtk-enable-animations": True})
        surface, _ = self.app.find_surface(self.app.window)
        for key, title in ("F1", "How to Play"), ("ctrl+comma", "Preferences"):
            self.app.resize(800, 600)
            self.app.key(key)
            self.app.find(re.compile(title))
            self.app.wait_for_focus()
            self.app.xdotool("sleep", 0.5, "key", "Escape", "windowsize", surface, 360, 600)
            self.app.wait_until(lambda: not self.app.has_dialog(), "the dialog to close")
            self.app.wait_until(lambda: self.app.window.box.width == 360, "a narrow window")


if __name__ == "__main__":
    harness.main()
