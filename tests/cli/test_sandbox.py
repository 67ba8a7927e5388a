"""recess-cli in a sandbox that is made as Flatpak makes it, with one folder granted."""

import shutil
import subprocess

import cli


class Sandbox(cli.Test):
    def run_inside(self, words):
        (self.folder / "info").write_text("[Context]\nfilesystems=/home/ann/games;\n")
        system = [word for name in ("/usr", "/lib", "/lib64", "/etc") for word in ("--ro-bind-try", name, name)]
        sandbox = ["bwrap", *system, "--proc", "/proc", "--ro-bind", cli.PROGRAM, "/app/recess-cli"]
        sandbox += ["--ro-bind", self.folder / "info", "/.flatpak-info", "--tmpfs", "/tmp"]
        sandbox += ["--bind", self.folder, "/home/ann/games", "--chdir", "/home/ann"]
        if not shutil.which("bwrap") or subprocess.run([*sandbox, "/usr/bin/true"]).returncode != 0:
            self.skipTest("bwrap cannot run here")
        return subprocess.run([*sandbox, "/app/recess-cli", *words.split()], capture_output=True, text=True)

    def test_no_replay_is_written_where_it_would_vanish(self):
        for folder in "replays", "/tmp/replays", "/home/ann/games/../other", "/home/ann/games2":
            result = self.run_inside(f"autoplay fifteen --size 2x2 --record {folder}")
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn("flatpak run --filesystem=", result.stderr)

        self.assertEqual(self.run_inside("autoplay fifteen --size 2x2 --record games/new").returncode, 0)
        self.assertEqual(len(list(self.folder.glob("new/*.recess"))), 1)

    def test_a_hidden_file_is_not_called_missing(self):
        self.assertIn("--filesystem='/home/ann/old'", self.run_inside("replay /home/ann/old/a.avf").stderr)
        self.assertIn("No such file", self.run_inside("replay games/a.avf").stderr)


if __name__ == "__main__":
    cli.main()
