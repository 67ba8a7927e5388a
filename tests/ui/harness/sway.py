"""A Wayland desktop with fractional scales. sway runs in an X window, and passes xdotool's keys on."""

import json

from .desktop import Desktop
from .waiting import wait_until


class Sway(Desktop):
    def start_display(self, width, height):
        super().start_display(width, height)
        config = self.folder / "sway.conf"
        config.write_text("default_border none\nxwayland disable\nswaybg_command -\n")
        self.env.update(WLR_BACKENDS="x11", WLR_RENDERER="pixman")
        self.start("sway", "--config", config)
        socket = wait_until(lambda: next(self.folder.glob("sway-ipc.*"), None), "sway")
        self.env.update(SWAYSOCK=str(socket), WAYLAND_DISPLAY="wayland-1", GDK_BACKEND="wayland")

        window = wait_until(
            lambda: self.run("xdotool", "getactivewindow", check=False).strip(),
            lambda: "sway's window:\n" + (self.folder / "log").read_text(),
        )
        self.xdotool("windowmove", window, 0, 0, "windowsize", window, width, height)
        wait_until(lambda: self.get_mode() == (width, height), "sway to fill the screen")

    def get_mode(self):
        mode = json.loads(self.run("swaymsg", "-r", "-t", "get_outputs"))[0]["current_mode"]
        return mode["width"], mode["height"]

    def set_scale(self, scale):
        self.run("swaymsg", "output", "X11-1", "scale", scale)
