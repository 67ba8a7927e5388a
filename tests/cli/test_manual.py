import os
import re
import subprocess

import cli

MANUAL = (cli.SOURCE / "docs/command-line.md").read_text()
MAN_PAGE = (cli.SOURCE / "src/cli/recess-cli.6").read_text().replace("\\-", "-")


class Manual(cli.Test):
    def test_examples_print_what_they_show(self):
        pages = "".join(page.read_text() for page in sorted(cli.SOURCE.glob("docs/*.md")))
        sessions = "".join(re.findall(r"```console\n(.*?)```", pages, re.DOTALL))
        env = {**os.environ, "PATH": os.path.dirname(cli.PROGRAM) + os.pathsep + os.environ["PATH"]}
        examples = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", sessions, re.MULTILINE)
        self.assertTrue(examples)
        for command, shown in examples:
            with self.subTest(command):
                result = subprocess.run(
                    command, shell=True, cwd=self.folder, env=env, capture_output=True
                )
                self.assertEqual((result.stdout + result.stderr).decode(), shown)

    def test_every_option_is_described(self):
        helps = [self.text(f"autoplay {game} --help") for game in cli.GAMES]
        for option in set(re.findall(r"^  (--[a-z-]+)", "".join(helps), re.MULTILINE)):
            self.assertIn(option, MANUAL)
            self.assertIn(option, MAN_PAGE)


if __name__ == "__main__":
    cli.main()
