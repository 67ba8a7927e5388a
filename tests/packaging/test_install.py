#!/usr/bin/python3
"""Installs to a scratch prefix, deletes the sources and the build, and plays."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import harness
from installed import BUILT, InstalledTest, commit_sources, run


def make_tarball(work):
    """From a fresh clone, so that it holds only what git does. Returns where it was unpacked."""
    commit_sources(work / "origin")
    run("git", "clone", (work / "origin").as_uri(), work / "clone")
    run("meson", "setup", work / "dist", work / "clone")
    run("meson", "dist", "-C", work / "dist", "--no-tests", "--formats=gztar")
    [tarball] = (work / "dist/meson-dist").glob("*.tar.gz")
    run("tar", "-xf", tarball, cwd=work)
    return work / tarball.name.removesuffix(".tar.gz")


class Prefix(InstalledTest, harness.WindowTest):
    @classmethod
    def setUpClass(cls):
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix, work = folder / "some prefix", folder / "work"
        cls.data_dir = cls.prefix / "share"

        source = make_tarball(work)
        options = f"--prefix={cls.prefix}", "-Dtests=false", "--buildtype=plain"  # builds soonest
        run("meson", "setup", work / "build", source, *options)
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


if __name__ == "__main__":
    harness.main()
