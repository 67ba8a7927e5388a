#!/usr/bin/python3
"""What must hold on every page of the tour, in a window as small as a phone's."""

import re

import harness
import tour
from harness import usage

PHONE = (360, 640)
CONTROL = re.compile("button|check box|combo box|switch")
WINDOW_BUTTONS = "Minimize", "Maximize", "Close"  # which GTK leaves to the window's own keys
NO_NAME = re.compile(r"^$|\b(Gtk|Adw|Recess)[A-Z]")


def list_controls(widget):
    """Each with the paths of all that is inside it, any of which may take the focus for it.
    A row counts as one unless it holds others."""
    if widget.parent and not widget.is_showing:
        return
    role = widget.role
    if not CONTROL.search(role):
        inner = [control for child in widget.children for control in list_controls(child)]
        yield from inner
        if not inner and role in ("list item", "group") and "focusable" in widget.states:
            yield widget, {widget.path}
    elif "sensitive" in widget.states and widget.name not in WINDOW_BUTTONS:
        yield widget, {part.path for part in widget.walk()}


class EveryPage(harness.WindowTest):
    def go_round(self, n_controls):
        """Presses Tab until the focus has been everywhere, and returns where that was."""
        focused = self.desktop.reader.focused
        focused.clear()
        n_presses = n_controls + 12  # some stops are no control, and some controls have several
        self.app.key(*["Tab"] * n_presses)
        self.app.wait_until(lambda: self.app.heard() and len(focused) >= n_presses, self.app.heard)
        return set(focused)

    def find_front(self, stop):
        """The window, or a dialog. On newer toolkits that lies inside the window."""
        widget = self.app.find(re.compile(stop.landmark))
        while widget.depth > 1 and widget.role != "dialog":
            widget = widget.parent
        if self.app.has_dialog():
            usage.wait_until_asleep(self.app.process.pid, 0.2)
        return widget

    def check(self, stops):
        for stop in stops:
            with self.subTest(page=stop.name):
                front = self.find_front(stop)
                controls = self.app.look(lambda front=front: list(list_controls(front)))
                reached = self.go_round(len(controls))

                self.assertEqual([c for c, parts in controls if not parts & reached], [])
                self.assertEqual([c for c, _ in controls if NO_NAME.search(c.name)], [])
                self.assertEqual([c for c, _ in controls if c.box.x + c.box.width > 360], [])

    def test_every_control_fits_has_a_name_and_is_reached_by_tab(self):
        tour.start(self.app, size=PHONE)
        for visit in tour.visit_pages, tour.visit_matches, tour.visit_dialogs:
            self.check(visit(self.app))


if __name__ == "__main__":
    harness.main()
