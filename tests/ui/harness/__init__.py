"""Drives the real window, on a display and a session bus of its own.

    import harness

    class Mines(harness.WindowTest):
        def test_first_click_is_safe(self):
            self.app.start("--game", "mines")
            self.app.click_cell(4, 4)
            self.app.wait_for_save("mines", status="playing", steps=1)

    if __name__ == "__main__":
        harness.main()

List a new file in tests/ui/meson.build. `meson test -C _build ui-smoke` runs one file, and
`tests/ui/test_smoke.py NAME` the tests whose name contains NAME, against `_build`.

App is the place to look for what a test can do. Nothing sleeps: whatever looks for something
waits for it, and wait_until() waits for anything else.
"""

from .accessible import Widget
from .app import App
from .desktop import Desktop
from .installation import Installation
from .runner import WindowTest, main
from .waiting import wait_until

__all__ = ["App", "Desktop", "Installation", "Widget", "WindowTest", "main", "wait_until"]
