#!/usr/bin/python3
"""GNOME's Flatpak runtime and SDK, for where Flathub is out of reach: stand_in.py BRANCH

Run it through build-aux/current. It makes both of that root's packages, under their real names, and
leaves out whatever the real ones are known to lack."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

CACHE = Path("/var/stand-in")
INSTALLATION = CACHE / "flatpak"

PLATFORM = """bash dash coreutils libc-bin sed grep findutils fontconfig fonts-cantarell
    libadwaita-1-0 librsvg2-2 libpulse0 glycin-loaders flatpak-xdg-utils""".split()
SDK = PLATFORM + """gcc libc6-dev python3 meson ninja-build pkgconf gettext libadwaita-1-dev librsvg2-dev
    libpulse-dev libgtk-4-bin libxml2-utils desktop-file-utils""".split()
RUNTIMES = {"org.gnome.Platform": PLATFORM, "org.gnome.Sdk": SDK}

# AppStream's tools, and librsvg's loader for GdkPixbuf.
LACKING = {"appstream", "appstream-compose", "appstream-util", "librsvg2-common"}

# No build or run reads these, and they are half of the bytes. The GPU's drivers are an extension.
UNUSED = re.compile(
    r"/share/(doc|man|info|gir-1\.0|perl)/|/share/locale/(?!zh_CN/)|/(dri|perl|systemd)/"
    r"|/lib(LLVM|z3|[a-z]*san|vulkan_|gallium)|/lto-dump|/cursors/"
)

EXTRAS = [
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/glib-2.0/schemas/gschemas.compiled",
    "/usr/share/mime/mime.cache",
    *map(str, Path("/usr/lib").glob("*/gconv/gconv-modules.cache")),
]

LINKS = {
    "bin/cc": "gcc",
    "bin/ldconfig": "../sbin/ldconfig",
    "bin/flatpak-spawn": "../libexec/flatpak-xdg-utils/flatpak-spawn",  # glycin's sandbox
}


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def find_packages(wanted):
    """These and all that they depend on."""
    optional = "recommends", "suggests", "conflicts", "breaks", "replaces", "enhances"
    options = ["--recurse", "--installed", *(f"--no-{kind}" for kind in optional)]
    closure = set(output("apt-cache", "depends", *options, *wanted).splitlines())
    installed = output("dpkg-query", "--show", "--showformat=${Package}\n").split()
    return closure.intersection(installed) - LACKING


def assemble(packages, usr):
    for name in [*output("dpkg-query", "--listfiles", *packages).splitlines(), *EXTRAS]:
        source = Path(name)
        if name.startswith("/usr/") and not UNUSED.search(name):
            target = usr / source.relative_to("/usr")
            if (source.is_symlink() or source.is_file()) and not os.path.lexists(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target, follow_symlinks=False)
                if not target.is_symlink():
                    target.chmod(target.stat().st_mode & 0o755)  # Flatpak refuses setuid files

    for name, target in LINKS.items():
        if (usr / name).parent.joinpath(target).exists():
            (usr / name).symlink_to(target)
    shutil.copytree("/etc/fonts", usr / "etc/fonts", ignore_dangling_symlinks=True)
    output("localedef", "-i", "zh_CN", "-f", "UTF-8", usr / "lib/locale/zh_CN.utf8")


def export(name, branch, folder, repo):
    """Puts the runtime whose files are in `folder`/usr into a repository."""
    (folder / "files").mkdir()
    (folder / "metadata").write_text(f"[Runtime]\nname={name}\n")
    output("flatpak", "build-export", "--runtime", "--disable-fsync", repo, folder, branch)


def main(branch):
    stamp = CACHE / hashlib.sha256(f"{branch} {Path(__file__).read_text()}".encode()).hexdigest()
    if stamp.exists():
        return

    shutil.rmtree(CACHE, ignore_errors=True)
    work, repo = CACHE / "work", CACHE / "work/repo"
    work.mkdir(parents=True)
    output("ostree", "init", "--mode=bare-user-only", f"--repo={repo}")  # compressing takes minutes
    for name, wanted in RUNTIMES.items():
        assemble(find_packages(wanted), work / name / "usr")
        export(name, branch, work / name, repo)

    env = {"PATH": os.environ["PATH"], "HOME": work, "FLATPAK_USER_DIR": INSTALLATION}
    output("flatpak", "remote-add", "--user", "--no-gpg-verify", "stand-in", repo, env=env)
    output("flatpak", "install", "--user", "--noninteractive", "stand-in", *RUNTIMES, env=env)
    output("flatpak", "remote-delete", "--user", "--force", "stand-in", env=env)
    shutil.rmtree(work)
    stamp.touch()


if __name__ == "__main__":
    main(*sys.argv[1:])
