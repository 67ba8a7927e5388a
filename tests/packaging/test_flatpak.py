#!/usr/bin/python3
"""Runs the README's Flatpak commands on a stand-in runtime, and plays what they make."""

import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import harness
import stand_in
from harness.home import Home
from installed import BUILT, InstalledTest, MenuApp, commit_sources, run

APP_ID = BUILT.app_id
USER_INSTALLATION = ".local/share/flatpak"


class PlainDesktop(harness.Desktop):
    def start_bus(self):
        del self.env["GSETTINGS_BACKEND"]  # what the bus starts would inherit it
        super().start_bus()


class SandboxedApp(MenuApp):
    def __init__(self, desktop, installation, home):
        super().__init__(desktop, installation, home)
        self.home = Home(installation, home, f".var/app/{APP_ID}/data", f".var/app/{APP_ID}/config")
        del self.env["GSETTINGS_BACKEND"]  # the sandbox must choose one that works


class Flatpak(InstalledTest, harness.WindowTest):
    desktop_type = PlainDesktop
    app_type = SandboxedApp

    @classmethod
    def setUpClass(cls):
        cls.source = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "source")
        commit_sources(cls.source)
        path = cls.source / "flatpak" / f"{APP_ID}.json"
        manifest = json.loads(path.read_text())
        path.write_text(
            json.dumps({**manifest, "runtime": stand_in.NAME, "sdk": stand_in.NAME}, indent=2)
        )

        cache = Path(os.environ["RECESS_BUILD"], "stand-in")
        cls.runtimes = stand_in.install(cache, manifest["runtime-version"], BUILT.scratch)
        super().setUpClass()
        cls.run_script("bundle", cls.desktop.folder)

    @classmethod
    def run_script(cls, name, home):
        env = {**cls.desktop.env, "HOME": str(home), "FLATPAK_SYSTEM_DIR": str(cls.runtimes)}
        run(cls.source / "flatpak" / name, env=env)

    def find_installation(self):
        return replace(
            BUILT,
            app=["flatpak", "run", APP_ID],
            cli=["flatpak", "run", "--command=recess-cli", APP_ID],
            env={"FLATPAK_SYSTEM_DIR": str(self.runtimes)},
        )

    def flatpak(self, command, target):
        env = {**self.app.env, "G_DEBUG": ""}
        run("flatpak", command, "--user", "--noninteractive", target, env=env)

    def setUp(self):
        super().setUp()
        self.flatpak("install", self.source / "recess.flatpak")
        self.data_dir = self.app.home.path / USER_INSTALLATION / "exports/share"

    def test_the_install_command_puts_it_in_the_menu(self):
        self.flatpak("uninstall", APP_ID)
        self.run_script("install", self.app.home.path)
        self.app.start_from_menu(self.data_dir)
        self.open_game("mines")


if __name__ == "__main__":
    harness.main()
