#!/usr/bin/python3
"""What the window does the same for every game."""

import re
import subprocess

import harness
from harness import usage
from harness.staging import finish_game, spell_solution, stage_game
from past_games import add_result, read_history, save_as

ONE_MOVE_LEFT = "fifteen 3x3\n1 2 3\n4 5 6\n7 0 8\n"
GAMES = {"mines": "Mines", "fifteen": "Fifteen", "snake": "Snake", "link": "Link"}


class ShellTest(harness.WindowTest):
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

    def solve_fifteen(self, level):
        self.wait_for_field("fifteen", "options", level)
        self.app.key(*spell_solution(self.app))
        self.app.find("Copy Result", "button")


class Shell(ShellTest):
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

    def test_the_switcher_gives_way_to_the_title_on_a_phone(self):
        self.app.home.configure_toolkit({"gtk-decoration-layout": ":close"})
        self.app.start("--game", "mines", settings={"levels": {"mines": "size=12x12 mines=20"}})
        title = self.app.find("Choose a Level", "button")
        whole = self.app.locate(title).width
        self.app.resize(360, 640)
        self.app.wait_until_gone("Snake", "button")
        self.assertEqual(title.box.width, whole)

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

        self.app.action("win.level", "size=9x9 mines=10")
        self.app.find("Beginner", "label")
        self.app.action("win.custom")
        self.assertEqual(self.app.find("Number of Mines", "spin button").text, "500")

    def test_custom_form_is_filled_in_and_sent_by_keys(self):
        self.app.start("--game", "fifteen")
        self.app.action("win.custom")
        self.app.find("Width", "spin button")
        self.app.key("7", "Tab", "3", "Return")
        self.wait_for_field("fifteen", "options", "size=7x3")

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
        self.app.find("Unranked · 4 × 4")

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

    def test_help_in_a_daily_deal_always_asks_and_space_keeps_the_deal(self):
        self.app.start(settings={"told-about-assistance": True})
        self.app.action("win.daily", "fifteen")
        self.wait_for_field("fifteen", "origin", "daily")
        self.app.key("space", "ctrl+h")
        self.app.find("With help, a daily goal does not count.")
        self.app.close_dialog()
        self.app.restart()
        self.wait_for_field("fifteen", "origin", "daily")
        self.assertFalse(self.app.saved("fifteen")["assisted"])

    def test_daily_deal_that_was_put_aside_comes_back_after_a_restart(self):
        self.app.start()
        self.app.click("Daily Deal, Fifteen, Not played yet")
        self.wait_for_field("fifteen", "origin", "daily")
        first_try = self.field("fifteen", "x-id")

        self.app.key("Left", "Right", "ctrl+n")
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

    def test_preferences_open_on_the_game_and_can_hide_the_clock(self):
        self.app.start("--game", "mines")
        self.app.find("Time", "label")
        self.app.key("ctrl+comma")
        self.app.find("Question Marks")
        self.app.click("General", "label")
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

    def test_a_backup_brings_the_scores_back(self):
        add_result(self.app, "a1", "fifteen size=4x4", "time=65320 moves=200")
        self.app.start()
        self.app.action("win.back-up")
        save_as(self.app, "a.recess-backup")
        self.app.quit()
        (self.app.home.data / "history.tsv").unlink()
        self.app.home.keyfile.unlink()

        self.app.start()
        self.assertNotIn("1:05.32", self.app.labels())
        self.app.action("win.restore")
        self.app.find("Cancel", "button")
        # The folder's first file is chosen by itself. Typing a path can crash GTK 4.24's chooser.
        self.app.key("alt+Home")
        self.app.find(self.app.home.path.name)
        usage.wait_until_asleep(self.app.process.pid, 0.3)
        self.app.click("Open", "button")
        self.app.find("1:05.32", "label")

        self.app.restart(self.app.home.path / "a.recess-backup")
        self.app.find("It is merged with what you have, and nothing is lost.", "label")
        self.app.key("Return")
        self.app.find("The backup was merged with what you had", "label")

    def test_window_size_is_kept(self):
        self.app.start()
        self.app.resize(500, 400)
        self.app.restart()
        self.assertEqual(self.app.window.box[2:], (500, 400))


class Choosing(ShellTest):
    def test_a_rule_is_remembered_apart_from_the_size(self):
        self.app.start("--game", "mines")
        self.app.click("Choose a Level", "button")
        self.app.click("Classic", "button")
        self.app.click("Beginner", "button")
        self.app.find("Beginner · Classic", "label")

        self.app.restart()
        self.app.click("Choose a Level", "button")
        self.app.click("Expert", "button")
        self.app.find("Expert · Classic", "label")
        self.wait_for_field("mines", "options", "size=30x16 mines=99 deal=classic")

    def test_a_campaign_keeps_its_switch(self):
        self.app.start("--game", "snake")
        self.app.action("win.stages")
        self.app.click(self.app.wait_until(lambda: self.app.find_all("Step by Step"))[0])
        self.app.click("Stage 1", "button")
        self.app.wait_until(lambda: "untimed=on" in (self.field("snake", "options") or ""))
        stage = self.field("snake", "options")
        self.app.wait_until(self.app.board_has_focus, "the board to have the keys")

        self.app.action("win.level", "size=12x10")
        self.wait_for_field("snake", "options", "size=12x10")
        self.app.key("alt+Home")
        self.app.click(re.compile("^Snake, Stage 1 of"), "button")
        self.wait_for_field("snake", "options", stage)

    def test_a_past_day_is_played_unranked(self):
        self.app.start()
        self.app.click("Calendar", "button")
        self.app.click("Previous Month", "button")
        self.app.click(re.compile(r"^\w+day, \w+ 15$"), "button")
        self.app.find(re.compile("^Past days"), "label")
        self.app.click("Daily Deal, Fifteen, Not played yet")
        self.app.find("Unranked · Daily Deal", "label")
        self.app.wait_until(lambda: (self.field("fifteen", "x-day") or "").endswith("-15"))

    def test_the_week_starts_where_the_locale_says(self):
        for language, first, last in ("en", "Sun", "Sat"), ("de", "Mo", "So"):
            self.app.restart(language=language)
            self.app.action("win.calendar")
            names = [label.name for label in self.app.find(first, "label").parent.children[:7]]
            self.assertEqual((names[0], names[-1]), (first, last))

    def test_an_unfinished_game_is_deleted_brought_back_and_resumed(self):
        self.start_fifteen_and_move()
        first = self.field("fifteen", "x-id")
        self.app.key("ctrl+n")
        self.app.find("Bring Back", "label")

        self.app.key("ctrl+l")
        self.app.click("Unfinished Games", "button")
        self.app.click("Delete", "button")
        self.app.find("No Unfinished Games", "label")
        self.app.click("Undo", "label")
        self.app.click("4 × 4", "button")
        self.wait_for_field("fifteen", "x-id", first)
        self.assertFalse(self.app.is_enabled("win.bring-back"))

    def test_deleting_todays_daily_asks_first(self):
        self.app.start()
        self.app.action("win.daily", "fifteen")
        self.app.find("Daily Deal", "label")
        self.app.wait_until(lambda: self.field("fifteen", "x-day"), "the daily deal")
        self.app.action("win.new-game")
        self.app.wait_until(lambda: self.app.is_enabled("win.bring-back"), "it to be put aside")

        self.app.action("win.unfinished", "fifteen")
        self.app.click("Delete", "button")
        self.app.find("Only this first try can meet today’s goal.", "label")
        self.app.key("Return")
        self.app.find("No Unfinished Games", "label")

    def test_home_says_which_level_a_best_belongs_to(self):
        add_result(self.app, "a1", "fifteen size=5x5", "time=65320 moves=200")
        self.app.start(settings={"levels": {"fifteen": "size=5x5"}})
        best = self.app.find("1:05.32", "label")
        self.assertTrue(best.parent.find_all("5 × 5", "label"))


class Playing(ShellTest):
    def measure_board(self):
        usage.wait_until_asleep(self.app.process.pid, 0.2)
        return self.app.find(role="grid").box, self.app.find_cursor().box.width

    def assert_apart(self, a, b):
        self.assertTrue(
            a.x + a.width <= b.x or b.x + b.width <= a.x
            or a.y + a.height <= b.y or b.y + b.height <= a.y,
            f"{a} covers {b}",
        )  # fmt: skip

    def test_no_hint_message_or_ending_moves_the_board_or_covers_it(self):
        for game in GAMES:
            stage_game(self.app, game, *(["--pace", "step"] if game == "snake" else []), share=1)
        self.app.start(settings={"told-about-assistance": True})

        for game, size in zip(GAMES, [(360, 640), (880, 680), (360, 294), (560, 700)]):
            with self.subTest(game=game):
                self.app.resize(*size)
                self.app.action("app.play", game)
                before = self.measure_board()

                self.app.action("win.copy-code")
                toast = self.app.find(re.compile("^Copied"), "label").box
                self.assertEqual(self.measure_board(), before)
                self.assert_apart(toast, before[0])
                for counter in self.app.find_all(re.compile("^(Time|Points)$"), "label"):
                    self.assert_apart(toast, counter.box)

                self.app.action("win.hint")
                self.app.wait_until_gone(re.compile("^Copied"), "label")
                self.assertEqual(self.measure_board(), before)
                finish_game(self.app)
                self.assertEqual(self.measure_board(), before)

    def test_a_board_that_could_turn_stands_upright_beside_its_panel(self):
        self.app.start(size=(880, 680))
        for game in "snake", "link":
            self.app.action("win.next-stage", game)
            self.app.find(re.compile("^Stage 1"), "label")
            board, _ = self.measure_board()
            self.assertGreaterEqual(board.width, board.height)
            self.assertGreater(self.app.find("Points", "label").box.x, board.x + board.width)

    def test_a_storage_problem_stands_clear_of_the_board(self):
        self.app.save_path("link").parent.mkdir(parents=True)
        self.app.save_path("link").write_text("damage")
        self.app.start("--game", "mines")
        self.app.key("ctrl+4")
        problem = self.app.find(re.compile("is damaged"), "label")
        self.assert_apart(self.measure_board()[0], problem.box)

    def test_the_title_can_be_read_on_a_phone(self):
        self.app.start("--game", "snake", settings={"levels": {"snake": "size=12x10"}})
        whole = self.app.find("Snake", "label").box.width
        self.app.resize(360, 640)
        usage.wait_until_asleep(self.app.process.pid, 0.2)
        self.assertEqual(self.app.find("Snake", "label").box.width, whole)

    def test_a_time_limit_counts_down(self):
        self.app.start("--game", "link")
        self.app.action("win.level", "size=8x6 minutes=2")
        self.app.find("Time Left", "label")
        self.app.find(re.compile(r"^1:[0-5]\d$"), "label")

    def test_no_clock_runs_under_a_dialog(self):
        (deal,) = self.app.cli("deal", "link", "--size", "8x6", "--minutes", 2)
        self.app.start("--game", "mines")
        self.app.action("app.preferences")
        self.app.wait_until(self.app.has_dialog, "Preferences")
        self.app.action("app.open-code", deal["code"])
        self.wait_for_field("link", "origin", "code")
        usage.wait_until_asleep(self.app.process.pid, 1.5)
        self.app.quit()
        self.assertEqual(self.field("link", "clock"), "0")


class Endings(ShellTest):
    def test_only_a_fresh_press_plays_again(self):
        self.open_board("mines 3x2\n.1*\n011\n")
        self.app.find("Mines", "grid")
        self.app.key("Home")
        self.app.xdotool("keydown", "space", "sleep", 1.2, "keyup", "space")
        self.app.find("Play Again")
        self.app.wait_for_save("mines", status="won")

        self.app.action("win.restart")
        self.wait_for_field("mines", "origin", "restart")
        self.app.hover_cell(2, 0)
        self.app.xdotool("click", 1, "sleep", 0.3, "key", "space")
        self.wait_for_field("mines", "origin", "dealt")

    def assert_needs_no_scrolling(self, widget):
        usage.wait_until_asleep(self.app.process.pid, 0.2)
        buttons = self.app.find("Play Again", "button").box
        self.assertLessEqual(widget.box.y + widget.box.height, buttons.y)

    def read_clipboard(self):
        return self.desktop.run("xclip", "-o", "-selection", "clipboard")

    def test_a_challenge_is_answered_and_a_solve_is_copied(self):
        self.app.start("--game", "fifteen", settings={"levels": {"fifteen": "size=3x2"}})
        self.solve_fifteen("size=3x2")
        self.app.click("Copy Scramble and Solution", "button")
        self.app.find("Copied", "label")
        self.assertRegex(self.read_clipboard(), "^Scramble: ")

        self.app.action("win.copy-result")
        self.app.key("ctrl+v")
        self.wait_for_field("fifteen", "origin", "code")
        self.app.key(*spell_solution(self.app))
        self.app.click("Copy Answer", "button")
        self.app.hear("Send it back")
        self.assertRegex(self.read_clipboard(), "^Fifteen · 3 × 2 · ")

    def test_a_record_is_stored_shared_and_raced(self):
        settings = {"levels": {"fifteen": "size=3x3"}}
        self.app.start("--game", "fifteen", settings=settings, size=(360, 640))
        self.solve_fifteen("size=3x3")
        self.app.find("New Record", "label")
        self.app.find("Copy Result", "button").activate()
        self.app.hear("Copied")
        self.assertRegex(self.read_clipboard(), r"^Fifteen · 3 × 3 · 0:\d\d\.\d\d · .*FIFTEEN-")

        first = self.field("fifteen", "x-id")
        self.app.action("win.race-best")
        self.app.find("You", "label")
        self.app.wait_until(lambda: self.field("fifteen", "x-id") != first, "the race's save")
        solution = spell_solution(self.app)
        self.app.key(solution[0])
        self.app.hear("Your Best has finished")
        self.app.key(*solution[1:])
        self.assert_needs_no_scrolling(self.app.find(re.compile("^You lost the race"), "label"))
        self.app.quit()
        self.assertEqual(len(read_history(self.app)), 2)

    def test_a_record_for_moves_is_not_taken_for_one_of_time(self):
        add_result(self.app, "a1", "fifteen size=3x3", "time=1 moves=200")
        self.app.start("--game", "fifteen", settings={"levels": {"fifteen": "size=3x3"}})
        self.solve_fifteen("size=3x3")
        self.app.find("Moves: New Record", "button")
        self.assertNotIn("Previous Best", self.app.labels())

    def test_a_stage_gives_its_stars_and_the_computer_gets_none(self):
        self.app.start("--game", "fifteen", settings={"told-about-assistance": True})
        self.app.action("win.stages")
        self.app.find("Stage 2, locked")
        self.app.key("Return")
        level = self.app.wait_until(lambda: re.match(".*stage.*", self.field("fifteen", "options") or ""))
        self.solve_fifteen(level[0])
        self.app.find("3 of 3 stars")

        self.app.click("Next Stage")
        self.app.find(re.compile("^Stage 2"), "label")
        self.app.action("win.autoplay")
        self.app.find(re.compile("^The computer finished"), "label")
        self.app.find("0 of 3 stars")
        self.app.action("win.stages")
        for name in "Stage 1, 3 stars", "Stage 2, 0 stars", "Stage 3", "Stage 4, locked":
            self.app.find(name, "button")


class Focus(harness.WindowTest):
    def assert_board_has_the_keys(self):
        self.app.wait_until(self.app.board_has_focus, "the board to have the focus")
        before = self.app.find_cursor().name
        self.app.key("Right")
        self.app.wait_until(lambda: self.app.find_cursor().name != before, "the cursor to move")

    def click_menu(self):
        """After a dialog, GTK 4.8 ignores a click until the pointer has moved."""
        x, y, width, height = self.app.locate(self.app.find("Main Menu", "button"))
        self.app.xdotool("mousemove", x - 200, y + 200)
        self.app.click_at(x + width // 2, y + height // 2)
        self.app.find("Preferences", "menu item")

    def click_header(self):
        x, y, width, _ = self.app.locate(self.app.window)
        self.app.click_at(x + width // 4 + 20, y + 20)

    def test_the_board_has_the_keys_after_every_dialog_and_menu(self):
        self.app.start("--game", "mines")
        for item in ("Preferences", "How to Play", "About Recess", None):
            with self.subTest(item=item):
                self.click_menu()
                if item is None:
                    self.app.xdotool("key", "Escape")
                else:
                    self.app.find(item, "menu item").activate()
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
