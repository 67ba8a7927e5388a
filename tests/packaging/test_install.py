#!/usr/bin/python3
"""Installs to a scratch prefix, deletes the sources and the build, and plays."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import harness
from installed import BUILT, InstalledTest, commit_sources, run


class PrefixTest(InstalledTest):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix, work = folder / "some prefix", folder / "work"
        cls.data_dir = cls.prefix / "share"

        commit_sources(work / "origin")
        source = cls.fetch(work / "origin", work)
        run("meson", "setup", work / "build", source, f"--prefix={cls.prefix}", "-Dtests=false")
        run("meson", "install", "-C", work / "build")
        shutil.rmtree(work)
        super().setUpClass()

    def find_installation(self):
        return replace(
            BUILT,
            app=[self.prefix / "bin/recess"],
            cli=[self.prefix / "bin/recess-cli"],
            env={},
        )

    def test_the_manuals_and_icons_are_installed(self):
        for name in (
            "man/man6/recess.6",
            "man/man6/recess-cli.6",
            f"icons/hicolor/scalable/apps/{BUILT.app_id}.svg",
            f"icons/hicolor/symbolic/apps/{BUILT.app_id}-symbolic.svg",
        ):
            self.assertTrue((self.data_dir / name).is_file(), name)


class Tarball(PrefixTest, harness.WindowTest):
    @staticmethod
    def fetch(origin, work):
        run("meson", "setup", work / "dist", origin)
        run("meson", "dist", "-C", work / "dist", "--no-tests", "--formats=gztar")
        [tarball] = (work / "dist/meson-dist").glob("*.tar.gz")
        run("tar", "-xf", tarball, cwd=work)
        return work / tarball.name.removesuffix(".tar.gz")


class Clone(PrefixTest, harness.WindowTest):
    @staticmethod
    def fetch(origin, work):
        run("git", "clone", origin.as_uri(), work / "clone")
        return work / "clone"


if __name__ == "__main__":
    harness.main()
