"""A desktop whose bus starts the real portals, as a player's does."""

import subprocess

from .desktop import Desktop

SERVICES = [
    "org.freedesktop.impl.portal.desktop.gtk",
    "org.freedesktop.impl.portal.PermissionStore",
    "org.freedesktop.portal.Desktop",
    "org.freedesktop.portal.Documents",
    "org.freedesktop.portal.Flatpak",
]


class Portals(Desktop):
    def start_bus(self):
        del self.env["GSETTINGS_BACKEND"]  # a sandbox that the bus starts would inherit it
        self.env["NO_AT_BRIDGE"] = "1"  # so that only Recess is among the accessible apps
        config = self.folder / ".config/xdg-desktop-portal/portals.conf"
        config.parent.mkdir(parents=True)
        config.write_text("[preferred]\ndefault=gtk\n")
        super().start_bus()
        for name in SERVICES:
            self.offer_service(name)

    def close(self):
        subprocess.run(["fusermount3", "-uzq", self.folder / "doc"], check=False)
        super().close()


def choose_file(app, key, path):
    """Presses a key that asks for a file, and types the path into the portal's chooser."""

    def chooser_is_active():
        active = app.desktop.run("xdotool", "getactivewindow", check=False).strip()
        return active and "portal" in app.desktop.run("xprop", "-id", active, "WM_CLASS", check=False)

    app.key(key)
    app.wait_until(chooser_is_active, "the portal's file chooser")
    app.xdotool("key", "ctrl+l", "ctrl+a")
    app.xdotool("type", "--", path)

    # The chooser ignores Return until it has looked at what was typed.
    def accept():
        if not chooser_is_active():
            return True
        app.xdotool("key", "Return", "sleep", 0.5)

    app.wait_until(accept, "the chooser to close")
