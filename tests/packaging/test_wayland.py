#!/usr/bin/python3
import re

import harness


class Weston(harness.Desktop):
    """Headless, and so without a keyboard or a pointer: tests act through actions."""

    def start_display(self, width, height):
        self.env["WAYLAND_DISPLAY"] = "wayland"
        options = "--backend=headless-backend.so --use-pixman --no-config --idle-time=0"
        size = f"--width={width}", f"--height={height}"
        self.start("weston", "--socket=wayland", *options.split(), *size)
        harness.wait_until((self.folder / "wayland").exists, "weston")


class Unfocused(harness.App):
    def wait_for_focus(self):
        self.wait_until(lambda: self.root.children, "a window")


class Wayland(harness.WindowTest):
    desktop_type = Weston
    app_type = Unfocused

    def setUp(self):
        super().setUp()
        self.app.start(env={"GDK_BACKEND": "wayland", "WAYLAND_DEBUG": "client"})

    def count_frames(self):
        return len(re.findall(r"wl_surface.\d+\.attach\(wl_buffer", self.app.log.read_text()))

    def test_the_compositor_learns_which_app_this_is(self):
        request = f'set_app_id("{self.app.installation.app_id}")'
        self.app.wait_until(lambda: request in self.app.log.read_text(), request)

    def test_each_game_is_drawn(self):
        for game, scheme in zip(["mines", "fifteen", "snake", "link"], ["dark", "light"] * 2):
            self.app.action("app.play", game)
            self.app.find(game.title(), "grid")
            frames = self.count_frames()
            self.app.set_setting("color-scheme", scheme)
            self.app.wait_until(lambda: self.count_frames() > frames, f"a frame of {game}")

    def test_a_dialog_opens(self):
        self.app.action("app.about")
        self.app.find("The Recess developers")


if __name__ == "__main__":
    harness.main()
