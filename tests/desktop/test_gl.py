#!/usr/bin/python3
"""Players get a GPU renderer. Mesa runs GTK's on the CPU here, and it must draw as Cairo's does."""

from pathlib import Path

import harness
from harness.staging import skip_lesson_offers

GAMES = "mines", "fifteen", "snake", "link"


class Renderer(harness.WindowTest):
    def deal(self, game):
        self.app.action("app.open-code", self.app.cli("deal", game, "--seed", 1)[0]["code"])
        self.app.find(game.title(), "grid")

    def differs_from(self, reference):
        """The share of pixels that clearly differ. The edges of text and shapes always do."""
        picture = self.app.screenshot(self.app.home.path / "now.png")
        steps = "-compose difference -composite -colorspace gray -threshold 12% -format %[fx:mean]"
        return float(self.desktop.run("convert", picture, reference, *steps.split(), "info:"))

    def picture_at_rest(self, game):
        picture = self.app.home.path / f"{game}.png"
        self.app.wait_until(lambda: self.differs_from(self.app.screenshot(picture)) == 0, "rest")
        return picture

    def test_each_game_looks_the_same_with_gl(self):
        skip_lesson_offers(self.app, GAMES)
        self.app.start()
        references = {}
        for game in GAMES:
            self.deal(game)
            references[game] = self.picture_at_rest(game)

        self.app.restart(env={"GSK_RENDERER": "gl", "GDK_DEBUG": "", "GDK_DISABLE": ""})
        for game in GAMES:
            self.deal(game)
            self.app.wait_until(lambda: self.differs_from(references[game]) < 0.01, game)

        # GTK falls back to Cairo with no more than a message.
        self.assertRegex(Path(f"/proc/{self.app.process.pid}/maps").read_text(), "swrast|gallium")
        self.assertNotIn("Failed to realize", self.app.log.read_text())


if __name__ == "__main__":
    harness.main()
