"""A Flatpak runtime and SDK made of this Debian's own packages, for where GNOME's are out of reach."""

import hashlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from harness.home import locale_env
from harness.installation import SOURCE

NAME = "test.recess.StandIn"
BASICS = "bash dash coreutils libc-bin sed grep findutils appstream-util fonts-cantarell".split()
FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"

# No build or run reads these, and they are half of the bytes.
UNUSED = re.compile(
    r"/share/(doc|man|info|gir-1\.0|perl)/|/share/locale/(?!zh_CN/)|/(dri|perl|systemd)/"
    r"|/lib(LLVM|z3|[a-z]*san|vulkan_|gallium)|/lto-dump|/cursors/"
)

# What the packages' scripts make when they are installed.
GENERATED = [
    "lib/*/gdk-pixbuf-2.0/*/loaders.cache",
    "lib/*/gconv/gconv-modules.cache",
    "share/glib-2.0/schemas/gschemas.compiled",
    "share/mime/mime.cache",
]


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def find_packages():
    """The build's packages and all that they depend on, with their versions."""
    wanted = output("bash", "-c", "source build-aux/common.sh; packages_for build", cwd=SOURCE)
    optional = "recommends", "suggests", "conflicts", "breaks", "replaces", "enhances"
    options = ["--recurse", "--installed", *(f"--no-{kind}" for kind in optional)]
    closure = set(output("apt-cache", "depends", *options, *BASICS, *wanted.split()).splitlines())
    fields = "${db:Status-Status} ${Package} ${binary:Package} ${Version}\n"
    rows = [line.split() for line in output("dpkg-query", "-W", "-f", fields).splitlines()]
    return {row[2]: row[3] for row in rows if row[0] == "installed" and row[1] in closure}


def copy_system_files(packages, usr):
    listed = output("dpkg-query", "--listfiles", *packages).splitlines()
    generated = [str(path) for pattern in GENERATED for path in Path("/usr").glob(pattern)]
    for name in [*listed, *generated, FONT]:
        if not name.startswith("/") or UNUSED.search(name) or not os.path.lexists(name):
            continue
        source = Path(name).parent.resolve() / Path(name).name
        if source.is_relative_to("/usr") and (source.is_symlink() or source.is_file()):
            target = usr / source.relative_to("/usr")
            if not os.path.lexists(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target, follow_symlinks=False)


def assemble(packages, folder, scratch):
    usr = folder / "usr"
    copy_system_files(packages, usr)
    (usr / "bin/cc").symlink_to("gcc")
    shutil.copy(usr / "sbin/ldconfig", usr / "bin")
    shutil.copytree("/etc/fonts", usr / "etc/fonts", ignore_dangling_symlinks=True)
    locale = locale_env("zh_CN", scratch)
    shutil.copytree(Path(locale["LOCPATH"], locale["LANG"]), usr / "lib/locale/zh_CN.utf8")
    (folder / "files").mkdir()


def install(cache, branch, scratch):
    """Returns a Flatpak installation that holds the runtime. It is kept while it stays current."""
    packages = find_packages()
    recipe = f"{sorted(packages.items())} {branch} {Path(__file__).read_text()}"
    stamp, installation = cache / hashlib.sha256(recipe.encode()).hexdigest(), cache / "flatpak"
    if stamp.exists():
        return installation

    shutil.rmtree(cache, ignore_errors=True)
    folder, repo = cache / "runtime", cache / "repo"
    assemble(packages, folder, scratch)
    (folder / "metadata").write_text(f"[Runtime]\nname={NAME}\n")

    env = {"PATH": os.environ["PATH"], "HOME": cache, "FLATPAK_USER_DIR": installation}
    output("flatpak", "build-export", "--runtime", "--disable-fsync", repo, folder, branch, env=env)
    output("flatpak", "remote-add", "--user", "--no-gpg-verify", "stand-in", repo, env=env)
    output("flatpak", "install", "--user", "--noninteractive", "stand-in", NAME, env=env)
    output("flatpak", "remote-delete", "--user", "--force", "stand-in", env=env)
    shutil.rmtree(folder)
    shutil.rmtree(repo)
    stamp.touch()
    return installation
