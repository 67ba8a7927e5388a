#!/usr/bin/python3
"""Runs the README's Flatpak commands on a stand-in runtime, and plays what they make."""

import gzip
import json
import os
import re
import subprocess
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import harness
import stand_in
import test_orca
from harness.home import Home
from harness.installation import SOURCE
from harness.orca import OrcaApp, OrcaDesktop
from harness.portals import Portals, choose_file
from installed import BUILT, InstalledTest, MenuApp, commit_sources, run

APP_ID = BUILT.app_id
BRANCH = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())["runtime-version"]
USER_INSTALLATION = ".local/share/flatpak"
CURRENT = SOURCE / "build-aux/current"


def setUpModule():
    """Copies the sources, with a local repository of empty runtimes in the place of Flathub."""
    global folder, source, runtimes
    folder = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    source = folder / "source"
    commit_sources(source)

    for name in stand_in.RUNTIMES:
        (folder / name / "usr").mkdir(parents=True)
        stand_in.export(name, BRANCH, folder / name, folder / "flathub")
    description = folder / "flathub.flatpakrepo"
    description.write_text(f"[Flatpak Repo]\nUrl={(folder / 'flathub').as_uri()}\n")
    script = source / "flatpak/common.sh"
    text, count = re.subn(r"https://\S+\.flatpakrepo", description.as_uri(), script.read_text())
    assert count == 1
    script.write_text(text)

    run(CURRENT, stand_in.__file__, BRANCH)
    system = run(CURRENT, "--path").strip()
    runtimes = Path(system, stand_in.INSTALLATION.relative_to("/"))

    # The builder is all that differs between systems, and both commands use it alike. So each
    # builder runs one of them: the current one here, and Debian 12's in a test.
    env = f"HOME={folder}", f"FLATPAK_SYSTEM_DIR={stand_in.INSTALLATION}"
    run(source / "build-aux/current", "env", *env, "flatpak/bundle", cwd=source)


class WithoutFlathub(unittest.TestCase):
    def setUp(self):
        home = Path(tempfile.mkdtemp(dir=folder))
        self.env = {"PATH": os.environ["PATH"], "HOME": home, "FLATPAK_SYSTEM_DIR": home / "system"}

    def list(self, *words):
        return run("flatpak", *words, "--user", env=self.env).split()

    def test_the_remote_is_added_when_the_user_agrees(self):
        script = "set -e; source flatpak/common.sh; require_runtimes"
        self.assertIn("Add Flathub", run("bash", "-c", script, cwd=source, env=self.env, input="\n"))
        self.assertEqual(self.list("remotes", "--columns=name"), ["flathub"])
        self.assertCountEqual(self.list("list", "--columns=application"), stand_in.RUNTIMES)

    def test_nothing_is_added_on_a_no_or_with_nobody_to_ask(self):
        for answer in "n\n", "":
            options = dict(env=self.env, input=answer, capture_output=True, text=True)
            result = subprocess.run(source / "flatpak/install", **options)
            self.assertEqual(result.returncode, 1)
            self.assertIn("flatpak remote-add --user", result.stderr)
            self.assertEqual(self.list("remotes", "--columns=name"), [])

    def test_the_bundle_brings_its_runtime(self):
        run("flatpak", "install", "--user", "--assumeyes", source / "recess.flatpak", env=self.env)
        self.assertCountEqual(
            self.list("list", "--columns=application"), [APP_ID, "org.gnome.Platform"]
        )


class SandboxedApp(MenuApp):
    def __init__(self, desktop, installation, home):
        super().__init__(desktop, installation, home)
        self.home = Home(installation, home, f".var/app/{APP_ID}/data", f".var/app/{APP_ID}/config")
        del self.env["GSETTINGS_BACKEND"]  # the sandbox must choose one that works


class Sandboxed:
    """For a WindowTest: installs the bundle in the player's home."""

    def find_installation(self):
        return replace(
            BUILT,
            app=["flatpak", "run", APP_ID],
            cli=["flatpak", "run", "--command=recess-cli", APP_ID],
            gtk_version="current",
            env={"FLATPAK_SYSTEM_DIR": str(runtimes)},
        )

    def run_tool(self, *command):
        return run(*command, env={**self.app.env, "G_DEBUG": ""}, cwd=self.app.home.path)

    def setUp(self):
        super().setUp()
        self.run_tool("flatpak", "install", "--user", "--assumeyes", source / "recess.flatpak")
        self.data_dir = self.app.home.path / USER_INSTALLATION / "exports/share"


class Flatpak(InstalledTest, Sandboxed, harness.WindowTest):
    desktop_type = Portals
    app_type = SandboxedApp

    def assert_software_centres_can_show_it(self):
        installed = self.app.home.path / USER_INSTALLATION / "app" / APP_ID / "current/active"
        data = installed / "files/share/app-info"
        component = ElementTree.parse(gzip.open(data / f"xmls/{APP_ID}.xml.gz")).find("component")
        self.assertEqual(component.findtext("id"), APP_ID)
        for path in "summary", "description/p", "releases/release", "categories/category":
            self.assertIsNotNone(component.find(path), path)
        self.assertTrue((data / f"icons/flatpak/128x128/{APP_ID}.png").is_file())
        listed = self.run_tool("flatpak", "list", "--app", "--columns=version")
        self.assertEqual(listed.strip(), os.environ["RECESS_VERSION"])

    def test_the_bundle_has_what_software_centres_show(self):
        self.assert_software_centres_can_show_it()

    def test_the_install_command_puts_it_in_the_menu(self):
        # The bundle has shown that the release build works, and this one takes half the time.
        manifest = source / "flatpak" / f"{APP_ID}.json"
        manifest.write_text(manifest.read_text().replace("=release", "=plain"))
        self.run_tool(source / "flatpak/install")
        self.assert_software_centres_can_show_it()
        self.app.start_from_menu(self.data_dir)
        self.open_game("mines")

    def run_cli(self, *arguments, grant=()):
        command = ["flatpak", "run", *grant, *self.app.installation.cli[2:], *arguments]
        env = {**self.app.env, "LANG": "C.UTF-8"}
        return subprocess.run(
            command, env=env, cwd=self.app.home.path, capture_output=True, text=True
        )

    def test_a_replay_is_written_for_good_or_refused(self):
        replays = self.app.home.path / "replays"
        for name in "replays", replays, "/tmp/replays":
            refused = self.run_cli("autoplay", "fifteen", "--record", name)
            self.assertEqual(refused.returncode, 2, name)
            self.assertIn("--filesystem", refused.stderr)

        replays.mkdir()
        grant = [f"--filesystem={replays}"]
        written = self.run_cli("autoplay", "fifteen", "--record", replays, grant=grant)
        self.assertEqual(written.returncode, 0, written.stderr)
        self.assertEqual(len(list(replays.iterdir())), 1)

    def test_a_file_out_of_reach_is_called_that_and_opens_through_the_portal(self):
        board = self.app.home.path / "board.txt"
        board.write_text("1 2 3\n4 5 6\n7 0 8\n")
        self.assertIn("--filesystem", self.run_cli("solve", "fifteen", board).stderr)

        # The portal names files in its runtime folder. On a desktop the sandbox's has the same path.
        documents = self.desktop.folder / "doc"
        link = f'mkdir -p {documents.parent} && ln -sfT "$XDG_RUNTIME_DIR/doc" {documents}'
        script = f'{link} && exec recess "$0"'
        self.app.installation.app = ["flatpak", "run", "--command=sh", APP_ID, "-c", script]

        self.app.start(board, env={"LANG": "C.UTF-8"})
        self.app.find(re.compile("sandbox.*Open"))
        self.app.close_dialog()
        choose_file(self.app, "ctrl+o", board)
        self.app.find("Fifteen", "grid")


class ByEar(Sandboxed):
    """The Flatpak on an older desktop: current libraries, heard through this machine's Orca."""

    class desktop_type(OrcaDesktop, Portals):
        pass

    class app_type(OrcaApp, SandboxedApp):
        pass


for case in test_orca.BlindPlayer.__subclasses__():
    name = f"{case.__name__}ByEar"
    globals()[name] = type(name, (ByEar, case), {})

if __name__ == "__main__":
    harness.main()
