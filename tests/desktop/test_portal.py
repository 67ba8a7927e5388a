#!/usr/bin/python3
"""Files are chosen through the desktop's portal, as they must be in a sandbox."""

import harness
from harness.portals import Portals, choose_file


class Portal(harness.WindowTest):
    desktop_type = Portals

    def test_a_board_is_opened_and_its_replay_saved(self):
        debug = self.app.env.get("GDK_DEBUG", "")
        self.app.start(env={"GDK_DEBUG": f"{debug},portals".lstrip(",")})

        board, replay = self.app.home.path / "board.txt", self.app.home.path / "won.recess"
        board.write_text("1 2 3\n4 5 6\n7 0 8\n")
        choose_file(self.app, "ctrl+o", board)
        self.app.find("Fifteen", "grid")
        self.app.key("Left")
        self.app.wait_for_save("fifteen", status="won")

        self.app.action("win.watch-replay")
        choose_file(self.app, "ctrl+s", replay)
        self.app.wait_until(replay.exists, "the replay")
        self.assertEqual(self.app.cli("replay", replay)[0]["status"], "won")


if __name__ == "__main__":
    harness.main()
