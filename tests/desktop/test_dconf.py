#!/usr/bin/python3
"""Outside a Flatpak, the settings live in dconf."""

import harness
from harness.keyboard_player import win_fifteen


class Dconf(harness.WindowTest):
    def setUp(self):
        super().setUp()
        self.desktop.offer_service("ca.desrt.dconf")
        self.path = f"/{self.app.installation.app_id.replace('.', '/')}/"

        # The service keeps its database in the desktop's home, and the app must read that one.
        self.app.home.config = self.desktop.folder / ".config"
        self.app.env.update(GSETTINGS_BACKEND="dconf", XDG_CONFIG_HOME=str(self.app.home.config))

    def test_a_score_is_stored_there_and_found_again(self):
        self.desktop.run("dconf", "write", self.path + "levels", "{'fifteen': 'size=3x3'}")
        self.app.start("--game", "fifteen")
        milliseconds = win_fifteen(self.app)
        self.app.quit()
        self.assertIn(str(milliseconds), self.desktop.run("dconf", "dump", self.path + "scores/"))

        # Without the history, the tables can only come from the settings.
        (self.app.home.data / "history.tsv").unlink()
        self.app.start()
        self.app.action("win.scores")
        minutes, hundredths = divmod(milliseconds // 10, 6000)
        self.app.find(f"{minutes}:{hundredths / 100:05.2f}", "label")


if __name__ == "__main__":
    harness.main()
