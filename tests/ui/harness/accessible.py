"""AT-SPI, spoken straight over D-Bus: libatspi caches, and gives up on a busy app too soon."""

import re
from collections import namedtuple

from gi.repository import GLib

from .bus import Bus
from .waiting import Vanished, dispatch_events

ATSPI = "org.a11y.atspi"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
WINDOW_COORDINATES = 1
LABELLED_BY = 2
STATES = {
    "active": 1,
    "busy": 3,
    "checked": 4,
    "editable": 7,
    "expanded": 10,
    "focusable": 11,
    "focused": 12,
    "modal": 16,
    "pressed": 20,
    "selected": 23,
    "sensitive": 24,
    "showing": 25,
    "visible": 30,
}

# Toolkit versions name some roles differently.
ROLE_NAMES = {"generic": "group", "widget": "group", "toggle button": "button"}

Box = namedtuple("Box", "x y width height")


class Widget:
    """A node of the accessible tree. Each property asks the app afresh."""

    def __init__(self, bus, owner, path, parent=None):
        self.bus, self.owner, self.path, self.parent = bus, owner, path, parent
        self.depth = 0 if parent is None else parent.depth + 1

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    def ask(self, method, *arguments):
        try:
            return self.bus.call(self.owner, self.path, method, *arguments)
        except GLib.Error as error:
            # The second is for one that went while the question was waiting its turn.
            if re.search("does not exist|No such interface", error.message):
                raise Vanished(error.message) from None
            raise

    def call(self, method, *arguments):
        return self.ask(f"{ATSPI}.{method}", *arguments)

    def get(self, interface, name):
        return self.ask(f"{PROPERTIES}.Get", "ss", f"{ATSPI}.{interface}", name)

    def get_all(self, interface):
        return self.ask(f"{PROPERTIES}.GetAll", "s", f"{ATSPI}.{interface}")

    @property
    def name(self):
        name = self.get("Accessible", "Name")
        if not name and "menu item" in self.role:  # GTK 4.22 only points at the label
            for relation, targets in self.call("Accessible.GetRelationSet"):
                if relation == LABELLED_BY:
                    return Widget(self.bus, *targets[0]).text
        # GTK 4.8 names a button with a mnemonic "_Close Close".
        return re.sub(r"^(.*)_(.*) (\1\2)$", r"\3", name)

    @property
    def description(self):
        return self.get("Accessible", "Description")

    @property
    def text(self):
        """What a label or an entry holds."""
        return self.call("Text.GetText", "ii", 0, self.get("Text", "CharacterCount"))

    @property
    def role(self):
        role = self.call("Accessible.GetRoleName")
        return ROLE_NAMES.get(role, role)

    @property
    def states(self):
        bits = self.call("Accessible.GetState")[0]
        return {name for name, bit in STATES.items() if bits >> bit & 1}

    @property
    def box(self):
        """In its window, before scaling."""
        return Box(*self.call("Component.GetExtents", "u", WINDOW_COORDINATES))

    @property
    def is_showing(self):
        if "showing" in self.states:
            return True
        # GTK 4.8 gives that state to windows alone, but what is not shown contains no point.
        x, y, width, height = self.box
        middle = x + width // 2, y + height // 2
        return self.call("Component.Contains", "iiu", *middle, WINDOW_COORDINATES)

    @property
    def children(self):
        children = self.call("Accessible.GetChildren")
        return [Widget(self.bus, owner, path, self) for owner, path in children]

    @property
    def window(self):
        return self if self.depth == 1 else self.parent.window

    def activate(self):
        """Does what a screen reader's click does, to this widget or the nearest around it."""
        widget = self
        while widget.role in ("label", "group", "img"):
            widget = widget.parent
        assert widget.call("Action.DoAction", "i", 0), f"{widget} cannot be activated"

    def walk(self):
        """This widget and all that shows inside it, less what is destroyed meanwhile."""
        try:
            if self.parent is not None and not self.is_showing:
                return
            children = self.children
        except GLib.Error:
            return
        yield self
        for child in children:
            yield from child.walk()

    def find_all(self, name=None, role=None):
        """`name` is the whole name, or a compiled pattern to search it for."""
        return list(self.matches(name, role))

    def matches(self, name=None, role=None):
        for widget in self.walk():
            try:
                if (role is None or widget.role == role) and is_named(widget, name):
                    yield widget
            except GLib.Error:
                continue

    def dump(self):
        """What shows, as text, for finding out what there is to find."""
        widgets = self.matches(re.compile("^(?!Gtk|Adw)."))
        return "".join(f"{'  ' * widget.depth}{widget}\n" for widget in widgets)


def is_named(widget, name):
    if name is None:
        return True
    return widget.name == name if isinstance(name, str) else name.search(widget.name)


class ScreenReader:
    """Notes only what every Orca speaks: a new focus with a new name, and a change to the
    description of what has the focus. tests/desktop/test_orca.py asks the real one.

    A new window introduces itself a second time. What that repeats is noted only once."""

    def __init__(self, address):
        self.bus = Bus(address)
        self.spoken = []
        self.names = {}
        self.focus = None
        self.last_words = None
        self.last_event = None
        self.is_repeating = False
        self.focused = []  # the path of each widget that has had the focus, in turn
        self.bus.connection.signal_subscribe(
            None, f"{ATSPI}.Event.Object", None, None, None, 0, self.on_event
        )
        registry = f"{ATSPI}.Registry"
        path = "/org/a11y/atspi/registry"
        self.bus.call(registry, path, f"{registry}.RegisterEvent", "sass", "object:", [], "")
        self.desktop = Widget(self.bus, registry, ROOT)

    def on_event(self, connection, owner, path, interface, event, parameters):
        detail, number, _, value = parameters.unpack()[:4]
        follows_activation = self.last_event == ("active", 1)
        self.last_event = detail, number
        if (event, detail) == ("PropertyChange", "accessible-description"):
            if (owner, path) == self.focus and value:
                self.spoken.append(value)
        elif (event, detail) == ("PropertyChange", "accessible-name"):
            self.names[owner, path] = value
        elif (event, detail, number) == ("StateChanged", "focused", 1):
            if follows_activation and (owner, path) == self.focus:
                self.is_repeating = True
            else:
                self.on_focus(owner, path)

    def on_focus(self, owner, path):
        was_repeating, self.is_repeating = self.is_repeating, False
        self.focused.append(path)
        # Asking is the last resort, because the name may have changed again by now.
        try:
            name = self.names.get((owner, path)) or Widget(self.bus, owner, path).name
        except GLib.Error:
            return
        before, self.focus = self.focus, (owner, path)
        is_repeat = was_repeating and (owner, name) == self.last_words
        self.last_words = owner, name
        is_namesake = before and before[0] == owner and self.names.get(before) == name
        if not is_repeat and (before == self.focus or not is_namesake):
            self.spoken.append(name)

    def heard(self):
        dispatch_events()
        return self.spoken

    def applications(self):
        """Those that still run, the newest last."""
        roots = [Widget(self.bus, child.owner, child.path) for child in self.desktop.children]
        return [root for root in roots if self.bus.has_owner(root.owner)]

    def close(self):
        self.bus.close()
