#!/usr/bin/python3
"""What the window does the same for every game."""

import re
import subprocess

import harness
from past_games import read_history

ONE_MOVE_LEFT = "fifteen 3x3\n1 2 3\n4 5 6\n7 0 8\n"
GAMES = {"mines": "Mines", "fifteen": "Fifteen", "snake": "Snake", "link": "Link"}


class Shell(harness.WindowTest):
    def open_board(self, text):
        path = self.app.home.data.parent / "board.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        self.app.start(str(path))

    def field(self, game, name):
        path = self.app.save_path(game)
        found = re.search(rf"^{name}: (.*)$", path.read_text(), re.M) if path.exists() else None
        return found and found[1]

    def wait_for_field(self, game, name, value):
        self.app.wait_until(lambda: self.field(game, name) == value, f"{name}: {value}")

    def start_fifteen_and_move(self, **options):
        self.app.start("--game", "fifteen", **options)
        self.app.key("Left", "Right", "Left")
        self.app.wait_until(lambda: self.app.saved("fifteen").get("steps"), "a move")

    def test_first_launch_is_home_and_the_next_is_the_last_game(self):
        self.app.start()
        for name in GAMES.values():
            self.app.find(name, "button")
        self.app.click("Link", "button")
        self.app.find("Link", "grid")

        self.app.restart()
        self.app.find("Link", "grid")

    def test_one_key_or_click_switches_games(self):
        self.app.start("--game", "link")
        for number, name in enumerate(GAMES.values(), 1):
            self.app.key(f"ctrl+{number}")
            self.app.find(name, "grid")

        self.app.click("Snake", "button")
        self.app.find("Snake", "grid")

    def test_home_shows_the_game_in_progress(self):
        self.start_fifteen_and_move()
        self.app.key("alt+Home")
        self.app.find(re.compile(r"^Continue: 4 × 4, 0:\d\d$"))

    def test_a_menu_pauses_a_puzzle_only_while_it_is_open(self):
        self.start_fifteen_and_move()
        self.app.key("F10")
        self.app.find("Resume", "button")
        self.app.xdotool("key", "Escape")
        clock = self.app.saved("fifteen")["milliseconds"]
        self.app.wait_until(lambda: self.app.saved("fifteen")["milliseconds"] > clock + 1500)

    def test_help_is_announced_once_and_marks_the_game(self):
        self.start_fifteen_and_move(settings={"told-about-assistance": False})
        self.app.key("ctrl+z")
        self.app.click("Cancel")
        self.app.wait_until_gone("Cancel")
        self.assertFalse(self.app.saved("fifteen")["assisted"])

        self.app.key("ctrl+z")
        self.app.click("Continue")
        self.app.wait_for_save("fifteen", assisted=True)

        self.app.key("ctrl+n")
        self.app.wait_for_save("fifteen", assisted=False)
        self.app.key("ctrl+h")
        self.app.wait_for_save("fifteen", assisted=True)

    def test_custom_form_refuses_with_a_reason_and_is_remembered(self):
        self.app.start("--game", "mines")
        self.app.action("win.custom")
        self.app.click("Number of Mines", "spin button")
        self.app.key("ctrl+a")
        self.app.type("500\t")
        self.app.wait_until(lambda: "sensitive" not in self.app.find("Play", "button").states)

        self.app.click("Width", "spin button")
        self.app.key("ctrl+a")
        self.app.type("100\t")
        self.app.click("Height", "spin button")
        self.app.key("ctrl+a")
        self.app.type("40\t")
        self.app.click("Play", "button")
        self.wait_for_field("mines", "options", "size=100x40 mines=500")
        self.assertEqual(self.app.setting("levels")["mines"], "size=100x40 mines=500")

    def test_custom_form_is_filled_in_and_sent_by_keys(self):
        self.app.start("--game", "fifteen")
        self.app.action("win.custom")
        self.app.find("Width", "spin button")
        self.app.key("7", "Tab", "3", "Return")
        self.wait_for_field("fifteen", "options", "size=7x3")

    def test_an_ending_that_is_redone_claims_no_place(self):
        self.app.start("--game", "fifteen", settings={"told-about-assistance": True})
        self.app.action("win.level", "size=2x2")
        self.wait_for_field("fifteen", "options", "size=2x2")
        self.app.action("win.autoplay")
        self.app.find("Rank 1, Assisted", "label")
        self.app.action("win.undo")
        self.app.action("win.redo")
        self.app.wait_until(lambda: self.app.is_enabled("win.watch-replay"), "the ending")
        self.assertNotIn("Rank 1, Assisted", self.app.labels())

    def test_custom_form_suggests_numbers_for_the_size(self):
        (deal,) = self.app.cli("deal", "link", "--size", "20x6")
        self.app.start("--game", "link")
        self.app.action("win.custom")
        self.app.click("Width", "spin button")
        self.app.key("ctrl+a")
        self.app.type("20\t")
        self.app.click("Play", "button")
        faces = len(set("".join(deal["rows"])))
        self.wait_for_field("link", "options", f"size=20x6 faces={faces}")

    def test_copied_code_gives_the_same_deal_unranked(self):
        self.app.start("--game", "fifteen")
        seed = self.app.wait_until(lambda: self.field("fifteen", "seed"))
        self.app.key("ctrl+c", "ctrl+n")
        self.app.wait_until(lambda: self.field("fifteen", "seed") != seed, "a new deal")

        self.app.key("alt+Home", "ctrl+v")
        self.wait_for_field("fifteen", "origin", "code")
        self.assertEqual(self.field("fifteen", "seed"), seed)
        self.app.find("4 × 4 · Unranked")

    def test_second_launch_hands_its_code_to_the_window(self):
        (deal,) = self.app.cli("deal", "link", "--seed", 7)
        self.app.start("--game", "snake")
        self.assertEqual(self.app.launch("--code", deal["code"].lower()).wait(), 0)
        self.wait_for_field("link", "seed", "7")
        self.app.find("Link", "grid")

    def test_bad_options_are_named_in_the_terminal(self):
        for arguments, cause in [("--game=chess", "“chess”"), ("--code=LINK-12345-67", "wrong")]:
            command = [*self.app.installation.app, arguments]
            result = subprocess.run(command, env=self.app.env, capture_output=True, text=True)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)

    def test_bad_file_is_explained(self):
        self.open_board("fifteen 3x3\n1 2 3\n4 5\n7 0 8\n")
        self.app.find(re.compile(r"^board\.txt:3: "))

    def test_a_toast_hides_neither_the_board_nor_its_notice(self):
        self.start_fifteen_and_move(size=(360, 294))
        self.app.key("ctrl+n")
        toast = self.app.locate(self.app.find("Bring Back", "label"))
        self.assertLess(toast.y + toast.height, self.app.locate_cell(0, 0)[1])

        self.app.action("win.bring-back")
        self.app.wait_until_gone("Bring Back", "label")

    def test_one_key_plays_again(self):
        self.open_board(ONE_MOVE_LEFT)
        self.app.find("Fifteen", "grid")
        self.wait_for_field("fifteen", "origin", "file")
        self.app.key("Left")
        self.app.find("Play Again")
        self.app.wait_for_save("fifteen", status="won")

        self.app.restart()
        self.app.find("Play Again")
        self.app.key("Return")
        self.wait_for_field("fifteen", "origin", "dealt")

    def test_daily_deal_that_was_put_aside_comes_back_after_a_restart(self):
        self.app.start()
        self.app.click("Daily Deal, Fifteen, Not played yet")
        self.wait_for_field("fifteen", "origin", "daily")
        first_try = self.field("fifteen", "x-id")

        self.app.key("ctrl+n")
        self.wait_for_field("fifteen", "origin", "dealt")
        self.app.restart()
        self.app.key("alt+Home")
        self.app.click("Daily Deal, Fifteen, Started")
        self.wait_for_field("fifteen", "x-id", first_try)

        self.app.restart()
        self.assertFalse(self.app.is_enabled("win.bring-back"))

    def test_a_game_is_assisted_once_a_copy_of_it_has_been_played(self):
        self.app.start("--game", "fifteen")
        self.app.key("Left", "Right")
        self.app.wait_until(lambda: self.app.is_enabled("win.restart"), "a move")

        for keys, assisted in ([], "no"), (["Left", "Right"], "yes"):
            self.app.action("win.restart")
            self.wait_for_field("fifteen", "origin", "restart")
            if keys:
                self.app.key(*keys)
                self.app.wait_until(lambda: self.app.is_enabled("win.restart"), "a move")
            self.app.restart()
            self.app.action("win.bring-back")
            self.wait_for_field("fifteen", "origin", "dealt")
            self.assertEqual(self.field("fifteen", "assisted"), assisted)

    def test_redoing_an_ending_counts_then_and_not_at_the_next_launch(self):
        settings = {"levels": {"fifteen": "size=2x2"}, "told-about-assistance": True}
        self.app.start("--game", "fifteen", settings=settings)
        self.app.key(*["Left", "Up", "Right", "Down"] * 4)
        self.app.wait_for_save("fifteen", status="won")
        self.app.action("win.undo")
        self.app.action("win.redo")
        self.app.quit()
        results = read_history(self.app)

        self.app.start()
        self.app.quit()
        self.assertEqual([result[4] for result in results], ["dealt", "fork"])
        self.assertEqual(read_history(self.app), results)

    def test_winning_a_stage_opens_the_next(self):
        self.app.start("--game", "link", settings={"told-about-assistance": True})
        self.app.action("win.stages")
        self.app.find("Stage 2, locked")
        self.app.key("Return")
        self.app.find("Stage 1", "label")

        self.app.action("win.autoplay")
        self.app.find(re.compile("^The computer is playing"), "label")
        self.app.click("Next Stage")
        self.app.find("Stage 2", "label")

    def test_clock_can_be_hidden(self):
        self.app.start("--game", "mines")
        self.app.find("Time", "label")
        self.app.key("ctrl+comma")
        self.app.click(self.app.wait_until(lambda: self.app.find_all("Show the Clock"))[0])
        self.app.wait_until_gone("Time", "label")

    def test_dialogs_fit_the_smallest_window(self):
        self.app.start("--game", "link", size=(360, 294))
        for action, text in [("app.about", "The Recess developers"), ("win.help", "How to Play")]:
            self.app.action(action)
            window = self.app.find(text, "label").window
            self.assertLessEqual(window.box.height, 294)
            self.app.key("Escape")
            self.app.wait_until_gone(text, "label")

    def test_window_size_is_kept(self):
        self.app.start()
        self.app.resize(500, 400)
        self.app.restart()
        self.assertEqual(self.app.window.box[2:], (500, 400))


class Focus(harness.WindowTest):
    def assert_board_has_the_keys(self):
        self.app.wait_until(self.app.board_has_focus, "the board to have the focus")
        before = self.app.find_cursor().name
        self.app.key("Right")
        self.app.wait_until(lambda: self.app.find_cursor().name != before, "the cursor to move")

    def click_header(self):
        x, y, width, _ = self.app.locate(self.app.window)
        self.app.click_at(x + width // 4 + 20, y + 20)

    def test_the_board_has_the_keys_after_every_dialog_and_menu(self):
        self.app.start("--game", "mines")
        for item in ("Preferences", "How to Play", "About Recess", None):
            with self.subTest(item=item):
                self.app.click("Main Menu", "button")
                if item is None:
                    self.app.find("Preferences")
                    self.app.xdotool("key", "Escape")
                else:
                    self.app.find(item).activate()
                    self.app.close_dialog()
                self.assert_board_has_the_keys()

    def test_escape_closes_a_dialog_whose_focused_button_went_grey(self):
        self.app.start("--game", "mines")
        self.app.action("win.custom")
        self.app.find("Width", "spin button")
        self.app.key("5", "Tab", "5", "Tab", "2", "5")
        self.app.click("Play", "button")
        self.app.wait_until(lambda: "sensitive" not in self.app.find("Play", "button").states)
        self.app.close_dialog()
        self.assert_board_has_the_keys()

    def test_keys_behind_a_dialog_do_nothing(self):
        self.app.start("--game", "fifteen", settings={"told-about-assistance": False})
        for answer in (self.app.close_dialog, lambda: self.app.click("Continue")):
            self.app.key("ctrl+h")
            self.app.find("Continue")
            self.click_header()
            self.app.key("shift+ctrl+h", "ctrl+1")
            answer()
            self.app.wait_until(lambda: self.app.is_enabled("win.autoplay"), "the dialog to go")
            self.assertFalse(self.app.action_state("win.autoplay"))
            self.app.find("Fifteen", "grid")


if __name__ == "__main__":
    harness.main()
