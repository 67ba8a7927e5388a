#!/usr/bin/python3
"""Recess as a Wayland client. Weston runs in an X window, and passes xdotool's input on."""

import harness

GAP_LAST_BUT_TWO = "1 2 3\n4 5 6\n0 7 8\n"


class Weston(harness.Desktop):
    def start_display(self, width, height):
        super().start_display(width, height)
        options = "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config"
        size = f"--width={width}", f"--height={height}"
        self.start("weston", "--socket=wayland", "--idle-time=0", *options.split(), *size)
        harness.wait_until((self.folder / "wayland").exists, "weston")
        harness.wait_until(self.windows, "weston's window")

        # Weston learns where the pointer is only once it has met the screen's edges.
        self.xdotool("mousemove", 0, 0, "mousemove", width - 1, height - 1)


class Wayland(harness.WindowTest):
    screen = (900, 700)
    desktop_type = Weston

    def start(self, *arguments):
        env = {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "wayland", "WAYLAND_DEBUG": "client"}
        self.app.start(*arguments, env=env)

    def test_the_compositor_learns_which_app_this_is(self):
        self.start()
        request = f'set_app_id("{self.app.installation.app_id}")'
        self.app.wait_until(lambda: request in self.app.log.read_text(), request)

    def test_keys_play(self):
        (self.app.home.path / "board.txt").write_text(GAP_LAST_BUT_TWO)
        self.start("board.txt")
        self.app.find("Fifteen", "grid")
        self.app.key("Left", "Left")
        self.app.wait_for_save("fifteen", status="won")

    def test_the_pointer_plays(self):
        self.start("--game", "mines")
        self.app.click_cell(4, 4)
        self.app.wait_for_save("mines", steps=1)
        self.assertIn("o4,4", self.app.save_path("mines").read_text())


if __name__ == "__main__":
    harness.main()
