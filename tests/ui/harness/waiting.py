import contextlib
import os
import time

from gi.repository import GLib

# Only a failing test waits this long, so it can suit a sanitised build on a busy machine.
TIMEOUT = int(os.environ.get("RECESS_TEST_TIMEOUT", 90))


class Vanished(GLib.Error):
    """A widget was destroyed between being found and being asked."""


def dispatch_events():
    while GLib.MainContext.default().iteration(False):
        pass


def wait_until(condition, what=None, timeout=TIMEOUT):
    """Returns the first true value of condition(), which is asked again if a widget vanishes
    under it. `what` is a string, or a function of none."""
    deadline = time.monotonic() + timeout
    pause = 0.01
    while True:
        dispatch_events()
        with contextlib.suppress(Vanished):
            if value := condition():
                return value
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
