"""What every installed Recess must do."""

import shutil
import subprocess

import harness
from harness import catalogue
from harness.installation import SOURCE
from harness.keyboard_player import win_fifteen
from harness.process import AppFault
from harness.waiting import TIMEOUT

BUILT = harness.Installation.under_test()
GAMES = {"mines": "Mines", "fifteen": "Fifteen", "snake": "Snake", "link": "Link"}


def run(*command, **options):
    """Fails with what the command printed."""
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    assert result.returncode == 0, f"{command}:\n{result.stdout[-8000:]}"
    return result.stdout


def commit_sources(folder):
    """Makes a git repository of the sources as they are now, committed or not."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=SOURCE)
    for name in listed.split("\0"):
        if (SOURCE / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(SOURCE / name, folder / name)
    git = "git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"
    for words in ["init"], ["add", "."], ["commit", "--message=Sources"]:
        run(*git, *words, cwd=folder)


def in_chinese(source):
    translation = catalogue.translate("zh_CN", source)
    assert translation, f"“{source}” is not translated"
    return translation


class MenuApp(harness.App):
    """Starts in the two ways that a desktop's menu would start it."""

    should_be_running = False  # it is no child of ours, so it leaves no status

    def start_from_menu(self, data_dir):
        entry = data_dir / f"applications/{self.installation.app_id}.desktop"
        assert f"Name[zh_CN]={in_chinese('Recess')}" in entry.read_text()
        self.home.configure_toolkit({})
        with open(self.log, "a") as log:
            command = ["gio", "launch", entry]
            subprocess.run(command, env=self.env, stdout=log, stderr=log, check=True)
        self.should_be_running = True
        self.attach()

    def start_from_bus(self, data_dir):
        app_id = self.installation.app_id
        shutil.copy(data_dir / f"dbus-1/services/{app_id}.service", self.desktop.services)
        self.desktop.bus.call_daemon("ReloadConfig")
        self.desktop.bus.call_daemon("UpdateActivationEnvironment", "a{ss}", self.env)
        run("gapplication", "launch", app_id, env=self.env)
        self.should_be_running = True
        self.attach()

    def quit(self):
        should_be_running, self.should_be_running = self.should_be_running, False
        if self.process is not None:
            super().quit()
        elif self.is_running:
            run("gapplication", "action", self.installation.app_id, "quit", env=self.env)
            self.wait_until(lambda: not self.is_running, "the app to quit")
        elif should_be_running:
            raise AppFault(f"The app ended by itself:\n{self.log.read_text(errors='replace')}")

    def choose_in_menu(self, action):
        run("gapplication", "action", self.installation.app_id, action, env=self.env)


class InstalledTest:
    """The tests, for a WindowTest whose `data_dir` holds the desktop's files."""

    app_type = MenuApp

    def setUp(self):
        super().setUp()
        self.app.set_language("zh_CN")

    def open_game(self, game):
        self.app.choose_in_menu(game)
        self.app.find(in_chinese(GAMES[game]), "grid")

    def test_a_score_won_in_chinese_is_there_after_a_restart(self):
        self.app.set_setting("levels", {"fifteen": "size=3x3"})
        self.app.start_from_menu(self.data_dir)
        self.open_game("fifteen")
        minutes, hundredths = divmod(win_fifteen(self.app) // 10, 6000)
        self.app.quit()

        self.app.start_from_bus(self.data_dir)
        self.app.find(in_chinese("Fifteen"), "grid")
        self.app.action("win.scores")
        self.app.find(in_chinese("High Scores"))
        self.app.find(f"{minutes}:{hundredths / 100:05.2f}", "label")

    def test_a_second_launch_reaches_the_same_window(self):
        self.app.start_from_menu(self.data_dir)
        self.assertEqual(self.app.launch("--game", "snake").wait(TIMEOUT), 0)
        self.app.find(in_chinese("Snake"), "grid")
        self.assertEqual(len(self.desktop.reader.applications()), 1)

    def test_each_game_gives_a_hint(self):
        self.app.set_setting("told-about-assistance", True)
        self.app.start_from_menu(self.data_dir)
        for game in GAMES:
            self.open_game(game)
            self.app.action("win.hint")
            self.app.wait_for_save(game, assisted=True)
