#!/usr/bin/python3
import harness


class Smoke(harness.WindowTest):
    def test_a_move_survives_a_restart(self):
        self.app.start("--game", "mines")
        self.app.click_cell(4, 4)
        before = self.app.wait_for_save("mines", steps=1)

        self.app.restart()
        self.app.find(role="grid")
        self.assertEqual(self.app.setting("last-game"), "mines")
        self.assertEqual(self.app.saved("mines")["steps"], before["steps"])


if __name__ == "__main__":
    harness.main()
