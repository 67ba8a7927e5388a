#!/usr/bin/python3
import contextlib
import re
import signal
import subprocess
import time

import harness
from harness.installation import SOURCE

KEYS = {"up": "Up", "down": "Down", "left": "Left", "right": "Right"}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
W, A, S, D = "25", "38", "39", "40"
SKIN = "#35b35c"
NUMBER_PAD = ["85", "80", "83", "88"]  # right, up, left, down


class SnakeTest(harness.WindowTest):
    def start(self, level, **options):
        settings = {"levels": {"snake": level}, "told-about-assistance": True}
        self.app.start("--game", "snake", settings=settings, **options)
        self.app.find(role="grid")

    def start_endless(self, pace="slow"):
        """Running straight on a board that wraps, the snake never meets anything."""
        self.start(f"size=30x20 wrap=on pace={pace}")

    def log(self):
        """The saved steps, each as the milliseconds since the one before and its letter."""
        path = self.app.save_path("snake")
        text = path.read_text() if path.exists() else ""
        lines = re.findall(r"^(\d+) ([UDLR])(?:\*(\d+))?$", text, re.M)
        return [(int(delay), way) for delay, way, count in lines for _ in range(int(count or 1))]

    def moves(self):
        return "".join(way for _, way in self.log())

    def wait_for_moves(self, pattern):
        self.app.wait_until(
            lambda: re.fullmatch(pattern, self.moves()), lambda: f"{pattern}, not {self.moves()}"
        )

    def head(self):
        return self.app.find_cursor().name.splitlines()[-1]

    def wait_for_steps(self, count):
        for _ in range(count):
            before = self.head()
            self.app.wait_until(lambda: self.head() != before, "a step")

    @contextlib.contextmanager
    def stalled(self):
        """What is pressed meanwhile arrives within one beat, however busy the machine is."""
        self.app.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.app.process.send_signal(signal.SIGCONT)

    def shows_color(self, color):
        path = self.app.screenshot(self.app.home.path / "screen.png", whole_screen=True)
        colors = subprocess.check_output(["convert", path, "-unique-colors", "txt:-"], text=True)
        return color in colors.lower()

    def write_position(self, game, options, rows):
        size = f"{len(rows[0])}x{len(rows)}"
        fields = f"game: {game}\noptions: size={size} {options}\nseed: 1\ngenerator: 0\n"
        fields += "origin: file\nassisted: no\nclock: 0\ncursor: 0\n"
        board = "\n".join([f"{game} {size}", *rows])
        path = self.app.home.path / "position.recess"
        path.write_text(f"recess 1\n{fields}board:\n{board}\nmoves:\nend\n")
        return path

    def scores(self):
        return [line for line in self.app.setting("scores.results") if "snake" in line]


class ByEar(SnakeTest):
    """These know only what a screen reader says."""

    def step(self, way):
        self.app.heard().clear()
        self.app.key(KEYS[way])
        return self.app.hear("Heading|!")

    def test_filling_the_board_is_scored_for_good(self):
        self.start("size=4x2 pace=step")
        lap = ["right", "right", "down", "left", "left", "left", "up", "right"]
        steps = 0
        while "You Filled the Board!" not in self.step(lap[steps % len(lap)]):
            steps += 1
        self.app.wait_for_save("snake", status="won", score=6, assisted=False)

        self.app.restart()
        self.assertEqual(len(self.scores()), 1)
        self.app.action("win.scores")
        self.app.find(re.compile(r"\b6\b"), role="label")

    def test_a_stage_can_be_won(self):
        [deal] = self.app.cli("deal", "snake", "--stage", "first-bites", "--untimed", "--seed", 1)
        self.app.start("--code", deal["code"])
        self.app.find(re.compile("^Eat 8 fruits"))
        self.app.heard().clear()
        self.app.key("space")
        words = self.app.hear("Heading")

        while "Stage Cleared!" not in words:
            back = OPPOSITE[re.search(r"Heading (\w+)", words)[1]]
            toward_food = re.findall(r"\d+ (\w+)", re.search(r"Food: (.*?)\.", words)[1])
            ways = [way for way in [*toward_food, *KEYS] if way != back]
            words = self.step(next(way for way in ways if f"{KEYS[way]} is blocked" not in words))
        self.app.wait_for_save("snake", status="won", score=8)


class Keys(SnakeTest):
    def test_a_quick_u_turn_works_and_a_reversal_does_not(self):
        self.start_endless()
        self.app.key("Left", "Right", "Left")
        self.wait_for_steps(2)
        with self.stalled():
            self.app.xdotool("key", "--delay", 5, "Up", "Left")
        self.wait_for_moves("RR+UL+")
        self.assertEqual(self.app.saved("snake")["status"], "playing")

    def test_a_held_key_adds_nothing(self):
        self.start_endless("normal")
        self.app.xdotool("keydown", "Right")
        self.addCleanup(self.app.xdotool, "keyup", "Right")
        self.wait_for_steps(10)
        with self.stalled():
            self.app.xdotool("key", "Up")
        self.wait_for_moves("R+U+")
        self.assertGreaterEqual(min(delay for delay, _ in self.log()[1:]), 150)

    def test_a_stall_is_not_caught_up(self):
        self.start_endless("fast")
        self.app.key("Right")
        self.wait_for_steps(1)
        with self.stalled():
            time.sleep(1)
        self.app.wait_until(lambda: any(delay >= 900 for delay, _ in self.log()[:-3]), "the stall")
        self.assertGreaterEqual(min(delay for delay, _ in self.log()[1:]), 95)

    def test_at_a_stroll_each_key_steps_at_once(self):
        self.start_endless("stroll")
        with self.stalled():
            self.app.xdotool("key", "Right", "Right", "Up")
        self.wait_for_moves("RRUU+")
        delays = [delay for delay, _ in self.log()]
        self.assertLess(max(delays[:3]), 1000)
        self.assertGreaterEqual(delays[3], 1000)

    def test_wasd_goes_by_position(self):
        self.start_endless("step")
        self.addCleanup(self.desktop.run, "setxkbmap", "us")
        self.app.key("Right")
        expected = "R"
        for layout in "ru", "fr":
            self.desktop.run("setxkbmap", layout)
            for _ in "off", "on":
                self.app.key(W, W, A, A, S, S, D, D, "Caps_Lock")
                expected += "UULLDDRR"
                self.wait_for_moves(expected)

        self.desktop.run("setxkbmap", "ru")
        self.app.xdotool("keydown", "Control_L", "key", "52", "keyup", "Control_L")  # Z
        self.app.wait_for_save("snake", steps=len(expected) - 1)

    def test_the_number_pad_and_hjkl_steer(self):
        self.start_endless("step")
        self.app.key("l", "k", "h", "j")
        expected = "RULD"
        for _ in "off", "on":
            self.app.key(*NUMBER_PAD, "Num_Lock")
            expected += "RULD"
            self.wait_for_moves(expected)

    def test_a_peaceful_snake_waits_at_the_wall(self):
        self.start("size=12x10 pace=fast peaceful=on")
        self.app.find("Steps", "label")
        self.app.key("Up")
        self.app.hear("Up is blocked")
        self.app.key("Up", "Right")
        self.app.hear("Right is blocked")
        self.wait_for_moves("U{5}R{9}")
        self.assertEqual(self.app.saved("snake")["status"], "playing")

    def test_clicks_steer(self):
        self.start("size=12x10 pace=step")
        self.app.click_cell(3, 0)
        self.wait_for_moves("U")
        self.app.click_cell(11, 2)
        self.wait_for_moves("UR")

    def test_tapping_through_a_crash_starts_nothing(self):
        self.start("size=12x10")
        self.app.action("win.level", "size=12x10 pace=fast")
        self.app.key("Up")
        self.app.hear("You Hit a Wall")
        self.app.key("Up", "Left", "Down", "Right", W, A)
        crash = self.app.wait_for_save("snake", status="lost")
        self.app.find("You Hit a Wall")

        self.app.restart()
        self.assertEqual(self.app.saved("snake"), crash)
        self.assertIn("pace=fast", self.app.setting("levels")["snake"])
        [score] = self.scores()
        self.assertIn("pace=fast", score)


class Pauses(SnakeTest):
    def assert_resumes_in_place(self):
        """The first step after the pause comes a whole beat after the last one before it."""
        self.app.find("Paused")
        self.app.heard().clear()
        self.app.action("win.pause")
        self.app.hear("^3")
        self.app.hear("^1")
        self.wait_for_steps(2)
        self.app.action("win.pause")
        self.app.quit()
        self.assertRegex(self.moves(), "^R+$")
        self.assertGreaterEqual(min(delay for delay, _ in self.log()[1:]), 220)

    def start_running(self):
        self.start_endless()
        self.app.key("Right")
        self.wait_for_steps(1)

    def test_keys_during_a_pause_do_not_steer(self):
        self.start_running()
        self.app.key("space")
        self.app.find("Paused")
        self.app.key("Up", "Left")
        self.assert_resumes_in_place()

    def test_the_count_in_leaves_the_head_in_view(self):
        rows = [row.ljust(41, ".") for row in [""] * 14 + ["*", "R@".rjust(20, ".")] + [""] * 15]
        self.app.start(self.write_position("snake", "pace=stroll", rows))
        self.app.find(role="grid")
        self.app.key("Right", "ctrl+p")
        self.app.find("Paused")
        self.app.action("win.pause")
        self.app.hear("^2")
        with self.stalled():
            self.assertTrue(self.shows_color(SKIN))

    def test_looking_away_pauses(self):
        self.start_running()
        self.app.lose_focus()
        self.app.find("Paused")
        self.app.regain_focus()
        self.assert_resumes_in_place()

    def test_the_menu_pauses(self):
        self.start_running()
        self.app.key("F10")
        self.app.find("Paused")
        self.app.xdotool("key", "Escape")
        self.assert_resumes_in_place()

    def test_another_game_pauses(self):
        self.start_running()
        self.app.action("app.play", "fifteen")
        self.app.find("Fifteen", role="grid")
        self.app.action("app.play", "snake")
        self.assert_resumes_in_place()


class Aids(SnakeTest):
    def test_a_crash_can_be_rewound(self):
        self.start("size=30x20 pace=fast")
        self.app.key("Right")
        self.app.hear("You Hit a Wall")
        self.app.find(re.compile("The last way out was 1 step before the crash"))
        crash = self.app.wait_for_save("snake", status="lost")
        with self.stalled():
            self.app.xdotool("key", "ctrl+z", "ctrl+p")
        self.app.wait_for_save("snake", status="playing", steps=crash["steps"] - 21, assisted=True)

    def test_the_pilot_takes_over_and_hands_back(self):
        self.start("size=12x10 pace=step")
        self.app.key("Up", "Left", "Down")
        self.app.action("win.autoplay")
        self.app.wait_until(lambda: self.app.saved("snake").get("score", 0) >= 2, "two meals")
        self.app.key("x")
        self.app.wait_until(lambda: not self.app.action_state("win.autoplay"), "the pilot to stop")
        self.app.key("ctrl+h")
        self.app.hear(r"Go \d+ \w+\. This route reaches the food")
        self.app.wait_for_save("snake", status="playing", assisted=True)


class Arena(SnakeTest):
    def test_two_people_steer_at_once_and_the_crash_is_explained(self):
        rows = [row.ljust(40, ".") for row in ["", "R1", "*", "R2", ""]]
        path = self.write_position("arena", "pace=slow rounds=1 blue=person", rows)
        self.app.start(path, size=(900, 500))
        self.app.find(role="grid")
        self.app.find("Green has won 0 rounds")
        self.app.xdotool("keydown", "Right")
        self.addCleanup(self.app.xdotool, "keyup", "Right")
        self.app.key(S)
        self.app.hear("Blue hit a wall. Green wins the round.")
        self.app.find("Green Wins!")


class Worlds(SnakeTest):
    def test_every_world_can_be_chosen(self):
        files = sorted((SOURCE / "data/art/snake/worlds").glob("*.svg"))
        self.assertGreaterEqual(len(files), 4)
        self.start("maze=islands pace=step")
        for style in "light", "dark":
            self.app.set_setting("color-scheme", style)
            for file in files:
                svg = file.read_text()
                ground = re.search(rf'id="ground-{style}".*?fill="(#\w+)"', svg, re.S)[1]
                self.app.set_setting("snake.world", file.stem)
                self.app.wait_until(lambda: self.shows_color(ground), f"{style} {file.stem}")


if __name__ == "__main__":
    harness.main()
