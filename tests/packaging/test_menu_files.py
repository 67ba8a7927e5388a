#!/usr/bin/python3
"""The files through which a desktop knows Recess."""

import configparser
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

import harness
from harness.installation import SOURCE

APP_ID = harness.Installation.under_test().app_id
BUILT = Path(os.environ["RECESS_BUILD"], "data/desktop")
ENTRY = BUILT / f"{APP_ID}.desktop"
METAINFO = BUILT / f"{APP_ID}.metainfo.xml"


def run(*command, **options):
    """The status, and all that was printed."""
    result = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    return result.returncode, result.stdout


def read_entry():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(ENTRY, encoding="utf-8")
    return entry


class Desktop(unittest.TestCase):
    def test_the_entry_is_valid(self):
        self.assertEqual(run("desktop-file-validate", ENTRY), (0, ""))

    def test_the_entry_has_an_action_for_each_game(self):
        entry = read_entry()
        games = {path.name for path in (SOURCE / "src/games").iterdir() if path.is_dir()}
        self.assertEqual(set(entry["Desktop Entry"]["Actions"].split(";")[:-1]), games)
        for game in games:
            self.assertTrue(entry[f"Desktop Action {game}"]["Exec"].endswith(f" --game {game}"))

    def test_the_metainfo_is_valid(self):
        _, output = run("appstreamcli", "validate", "--no-net", "--no-color", METAINFO)
        self.assertRegex(output, "Validation (was successful|failed: .*warnings)")
        # The homepage is a build option, and empty by default.
        self.assertEqual(re.findall(r"^[EW]: (?!.*url-homepage-missing).*", output, re.M), [])

    def test_the_newest_release_is_this_version(self):
        release = ElementTree.parse(METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), os.environ["RECESS_VERSION"])

    def test_replays_are_known_by_name_and_by_content(self):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (data / "mime/packages").mkdir(parents=True)
        shutil.copy(BUILT / f"{APP_ID}.xml", data / "mime/packages")
        env = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": data, "XDG_DATA_DIRS": data}
        self.assertEqual(run("update-mime-database", data / "mime", env=env), (0, ""))

        mime_type = read_entry()["Desktop Entry"]["MimeType"].rstrip(";")
        for name, text, is_replay in (
            ("won.recess", "anything\n", True),
            ("attachment", "recess 1\n", True),
            ("letter", "recess is at ten\n", False),
        ):
            (data / name).write_text(text)
            _, output = run("gio", "info", "-a", "standard::content-type", data / name, env=env)
            self.assertEqual(mime_type in output, is_replay, output)

    def test_the_manuals_have_no_faults(self):
        for manual in BUILT / "recess.6", SOURCE / "src/cli/recess-cli.6":
            self.assertEqual(run("groff", "-t", "-k", "-man", "-ww", "-z", manual), (0, ""))

    def test_the_flatpak_asks_for_no_more_than_it_needs(self):
        manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
        self.assertEqual(manifest["id"], APP_ID)
        self.assertEqual(
            sorted(manifest["finish-args"]),
            [
                "--device=dri",
                "--share=ipc",
                "--socket=fallback-x11",
                "--socket=pulseaudio",
                "--socket=wayland",
            ],
        )
        self.assertNotIn("--share=network", json.dumps(manifest))


if __name__ == "__main__":
    harness.main()
