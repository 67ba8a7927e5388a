import contextlib
import re
import shutil
import subprocess
from pathlib import Path

from gi.repository import GLib

from .accessible import Box, Widget
from .desktop import spawn
from .process import AppFault, Process
from .waiting import Vanished

# GTK 4.24 says these by itself: of frames under load or on Broadway, and of a popover's grab.
HARMLESS_WARNINGS = re.compile("gdk_frame_timings_|Unpaired ungrab call")


class App(Process):
    """Recess as a player meets it. Process has the rest: quitting, actions, saves and settings."""

    def __init__(self, desktop, installation, home):
        super().__init__(desktop, installation, home)
        self.sifts_warnings = installation.is_current
        if self.sifts_warnings:
            self.env["G_DEBUG"] = "fatal-criticals"

    def wait_for_exit(self, *statuses):
        """Where warnings are not fatal at once, they fail the test now."""
        super().wait_for_exit(*statuses)
        if self.sifts_warnings and self.env["G_DEBUG"] == "fatal-criticals":
            lines = self.log.read_text(errors="replace").splitlines()
            warnings = [w for w in lines if "-WARNING **" in w and not HARMLESS_WARNINGS.search(w)]
            if warnings:
                before = lines[: lines.index(warnings[0])][-8:]
                raise AppFault("The app warned:\n" + "\n".join(before + warnings))

    def start(self, *arguments, language=None, settings=(), size=None, toolkit=(), env=()):
        """Returns once the window has the focus. All but the arguments hold for later starts too.

        language  "de", "zh_CN"
        settings  {"color-scheme": "dark", "mines.some-key": True}
        size      (360, 294)
        toolkit   {"gtk-enable-animations": True}; they are off by default
        env       {"GDK_SCALE": "2"}
        """
        if language:
            self.set_language(language)
        if size:
            self.set_setting("window-size", size)
        for name, value in dict(settings).items():
            self.set_setting(name, value)
        self.home.configure_toolkit(dict(toolkit))
        self.env.update(env)
        self.process = self.launch(*arguments)
        self.attach()

    def restart(self, *arguments, **options):
        self.quit()
        self.start(*arguments, **options)

    def attach(self):
        """Finds the window of an app that is starting."""
        self.heard().clear()
        self.cursor = None
        self.root = self.wait_until(self.desktop.reader.applications, "the app to start")[-1]
        self.wait_for_focus()

    # Looking. `name` is a whole name, or a compiled pattern to search names for.

    def find_all(self, name=None, role=None):
        """What shows now, in all of the app's windows. This does not wait."""
        return self.root.find_all(name, role)

    def find(self, name=None, role=None):
        """The first such widget to show. Dialogs are searched before the window under them."""

        def first():
            windows = reversed(self.root.children)
            return next((found for w in windows for found in w.matches(name, role)), None)

        return self.wait_until(first, lambda: f"{role or 'widget'} {name!r} in\n{self.root.dump()}")

    def wait_until_gone(self, name=None, role=None):
        self.wait_until(lambda: not self.find_all(name, role), f"{role or ''} {name!r} to go")

    def look(self, question):
        """What question() answers, true or not, once no widget vanishes under it."""
        return self.wait_until(lambda: [question()], "the widgets to stay")[0]

    def names(self, name=None, role=None):
        return self.look(lambda: [widget.name for widget in self.find_all(name, role)])

    def labels(self):
        return self.names(role="label")

    def screenshot(self, path, whole_screen=False):
        """Saves the main window with whatever lies over it."""
        crop = []
        if not whole_screen:
            crop = ["-crop", "{2}x{3}+{0}+{1}".format(*self.locate(self.window)), "+repage"]
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        self.desktop.run("import", "-silent", "-window", "root", *crop, path)
        return path

    def leave_evidence(self, folder):
        """For whoever looks into a failure."""
        self.screenshot(folder / "screen.png", whole_screen=True)
        shutil.copy(self.log, folder / "recess.log")

    # Listening

    def heard(self):
        """The list of all that a screen reader has said since the start. It may be cleared."""
        return self.desktop.reader.heard()

    def hear(self, pattern):
        """Waits for words that match, forgets all up to and including them, and returns them."""

        def take():
            for i, words in enumerate(self.heard()):
                if re.search(pattern, words):
                    del self.desktop.reader.spoken[: i + 1]
                    return words

        return self.wait_until(take, lambda: f"{pattern!r} among {self.heard()}")

    # The window

    @property
    def window(self):
        return self.root.children[0]

    @property
    def scale(self):
        return int(self.env.get("GDK_SCALE", 1))

    def find_surface(self, window):
        """The id and Box of the X window that shows an accessible one, known by its size."""

        def of_that_size():
            size = tuple(length * self.scale for length in window.box[2:])
            return next((w for w in self.desktop.windows().items() if w[1][2:] == size), None)

        return self.wait_until(of_that_size, lambda: f"{window.box} in {self.desktop.windows()}")

    def resize(self, width, height):
        surface, _ = self.find_surface(self.window)
        size = width * self.scale, height * self.scale
        self.desktop.xdotool("windowmove", surface, 0, 0, "windowsize", surface, *size)
        self.wait_until(
            lambda: self.window.box[2:] == (width, height),
            lambda: f"a window of {width}x{height}, not {self.window.box}",
        )

    def has_focus(self):
        """Whether keys would go to the topmost of the app's windows."""
        try:
            *below, top = [window.states for window in self.root.children]
        except (GLib.Error, ValueError):  # a window is on its way in or out
            return False
        # GTK 4.8's file chooser never says that it is active.
        return "active" in top or ("modal" in top and not any("active" in w for w in below))

    def wait_for_focus(self):
        self.wait_until(self.has_focus, "the focus")

    def board_has_focus(self):
        def holds_focus(board):
            # A board gives the focus to a new cell whenever it speaks.
            cells = board.children
            is_focused = any("focused" in cell.states for cell in cells)
            if not is_focused and [c.path for c in cells] != [c.path for c in board.children]:
                raise Vanished("The board has other cells now")
            return is_focused

        return self.look(lambda: any(map(holds_focus, self.find_all(role="grid"))))

    def is_enabled(self, action):
        """A page's actions are there only while it is in front."""
        try:
            return super().is_enabled(action)
        except GLib.Error as error:
            if "does not exist" not in error.message:
                raise
            return False

    def has_dialog(self):
        """Whether it is a window of its own or, as on newer toolkits, inside the main one."""
        return len(self.root.children) > 1 or not self.is_enabled("win.home")

    def close_dialog(self):
        self.wait_until(self.has_dialog, "a dialog")
        self.key("Escape")
        self.wait_until(lambda: not self.has_dialog(), "the dialog to close")
        self.wait_for_focus()

    def lose_focus(self):
        """Another program takes the focus, until regain_focus()."""
        command = ["xmessage", "-geometry", "20x20-0-0", ""]
        self.rival = spawn(command, env=self.desktop.env, stderr=subprocess.DEVNULL)
        self.xdotool(*"search --sync --onlyvisible --class xmessage windowactivate".split())
        self.wait_until(lambda: not self.has_focus(), "the focus to go")

    def regain_focus(self):
        self.rival.terminate()
        self.rival.wait()
        self.wait_for_focus()

    # Input

    def xdotool(self, *words):
        """For what has no method here, such as "mousedown", 1."""
        self.desktop.xdotool(*words)

    def key(self, *keys):
        """Presses each in turn: "Left", "space", "ctrl+z"."""
        self.wait_for_focus()
        # Under some keymaps xdotool holds Alt for a function key, unless given its code.
        codes = {f"F{number}": 66 + number for number in range(1, 11)}
        self.xdotool("key", *[codes.get(key, key) for key in keys])

    def type(self, text):
        self.wait_for_focus()
        self.xdotool("type", "--", text)

    def locate(self, widget):
        """Its Box on the screen, once it has been laid out."""
        self.wait_until(lambda: widget.box.width > 0, lambda: f"{widget} to be laid out")
        _, surface = self.find_surface(widget.window)
        x, y, width, height = (length * self.scale for length in widget.box)
        return Box(surface.x + x, surface.y + y, width, height)

    def click_at(self, x, y, button=1):
        self.xdotool("mousemove", x, y, "click", "--delay", 0, button)

    def click(self, target, role=None, button=1):
        """Clicks the middle of a Widget, or of the one with that name."""
        widget = target if isinstance(target, Widget) else self.find(target, role)
        self.wait_until(lambda: "sensitive" in widget.states, lambda: f"{widget} to be sensitive")
        x, y, width, height = self.locate(widget)
        self.click_at(x + width // 2, y + height // 2, button)

    # The board. Cells count from 0, as in the rules. Say turned=True of one lying on its side.

    def find_cursor(self):
        """An accessible cell that lies over the cursor's. The last line of its name tells which."""
        with contextlib.suppress(GLib.Error):
            if self.cursor is not None and self.cursor.is_showing:
                return self.cursor
        self.cursor = self.find(role="grid cell").parent.children[0]  # the others come and go
        return self.cursor

    def locate_cell(self, x, y, turned=False):
        """The screen's pixel in the middle of a cell. This needs the app to speak English."""

        def cursor_at_rest():
            cursor = self.find_cursor()
            name, box = cursor.name, self.locate(cursor)
            place = re.search(r"row (\d+), column (\d+)$", name)
            return place and cursor.name == name and (box, int(place[2]) - 1, int(place[1]) - 1)

        box, cursor_x, cursor_y = self.wait_until(cursor_at_rest, "the cursor's row and column")
        across, down = (y - cursor_y, x - cursor_x) if turned else (x - cursor_x, y - cursor_y)
        return box.x + int((across + 0.5) * box.width), box.y + int((down + 0.5) * box.height)

    def hover_cell(self, x, y, turned=False):
        self.xdotool("mousemove", *self.locate_cell(x, y, turned))

    def click_cell(self, x, y, button=1, turned=False):
        self.click_at(*self.locate_cell(x, y, turned), button)
