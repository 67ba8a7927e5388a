import os
import pty
import select
import subprocess

import cli

COMMANDS = ["deal", "solve", "hint", "autoplay", "replay", "convert"]
OPTIONS = {
    "mines": ["--mines", "--start", "--deal", "--difficulty"],
    "fifteen": [],
    "snake": ["--maze", "--wrap", "--stage"],
    "link": ["--faces", "--shift", "--difficulty", "--stage"],
}


class Usage(cli.Test):
    def test_version(self):
        self.assertRegex(self.text("--version"), r"^recess-cli \d+\.\d+\.\d+\n$")

    def test_help_lists_the_commands_and_games(self):
        help = self.text("--help")
        for word in COMMANDS + cli.GAMES:
            self.assertIn(f"\n  {word} ", help)
        for command in COMMANDS:
            self.assertIn(f"recess-cli {command} ", self.text(f"{command} --help"))

    def test_help_lists_the_options_of_a_game(self):
        for game, options in OPTIONS.items():
            help = self.text(f"deal {game} --help")
            for option in [*options, "--size", "--seed", "--count", "--json"]:
                self.assertIn(f"  {option}", help)

    def test_options_may_stand_anywhere(self):
        expected = self.text("deal fifteen --size 3x2 --seed 1 --json")
        self.assertEqual(self.text("--json deal --size=3×2 --seed 1 Fifteen"), expected)

    def test_bad_usage_names_the_cause(self):
        for words, cause in [
            ("", "A command is missing"),
            ("shuffle", "“shuffle” is not one of: deal,"),
            ("deal", "Name a game: mines, fifteen, snake, link"),
            ("deal chess --mines 3", "“chess” is not one of: mines,"),
            ("deal fifteen --mines 3", "--mines"),
            ("deal fifteen link", "“link” is one argument too many"),
            ("deal fifteen --size big", "“big” is not a size"),
            ("deal fifteen --size 1x1", "size must be from"),
            ("deal fifteen --seed -1", "“seed” must be"),
            ("deal fifteen --count 0", "“count” must be"),
            ("deal mines --size 9x9 --start 9,0", "“start” must be"),
            ("deal link --shift sideways", "none, down, up"),
            ("deal --code hello", "not a game code"),
            ("solve snake -", "no “solve” for “snake”"),
            ("solve fifteen", "Name a file"),
            ("replay missing.recess", "missing.recess: No such file"),
            ("convert .", ".: Is a directory"),
            ("autoplay fifteen --record /dev/null/x", "/dev/null/x: Not a directory"),
        ]:
            with self.subTest(words):
                self.assert_refused(words, cause)

    def test_a_full_disk_is_an_error(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run(cli.command("deal fifteen"), stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"No space left", result.stderr)

    def test_long_work_shows_progress_on_a_terminal(self):
        terminal, device = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, device)
        words = cli.command("autoplay snake --count 1000000000")
        env = {**os.environ, "TERM": "xterm"}
        with subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=device, env=env) as process:
            try:
                shown = b""
                while b"/1000000000" not in shown:
                    self.assertTrue(select.select([terminal], [], [], cli.TIMEOUT)[0])
                    shown += os.read(terminal, 100)
            finally:
                process.terminate()
        self.assertIn("Working…".encode(), shown)


if __name__ == "__main__":
    cli.main()
