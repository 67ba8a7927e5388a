#!/usr/bin/env python3
"""Refresh po/POTFILES and po/recess.pot from the sources, and every catalogue from those.

With a LANGUAGE such as "it" or "pt_PT", also start that catalogue."""

import argparse
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PO = ROOT / "po"
TEMPLATE = PO / "recess.pot"

# Line numbers and wrapping would make every refresh a large change.
LAYOUT = ["--add-location=file", "--no-wrap"]

KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]
MARKED = re.compile(r'\b(N?C?_|g_d\w*gettext2?) ?\(\s*("|\w+,[^;]*")|translatable="yes"')

# Those that msginit does not know.
PLURAL_FORMS = {
    "ar": "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3"
    " : n%100>=11 ? 4 : 5;",
    "zh": "nplurals=1; plural=0;",
}

HEADER = r"""# The messages of Recess. This file is under the same licence as Recess.
msgid ""
msgstr ""
"Project-Id-Version: recess\n"
"PO-Revision-Date: \n"
"Last-Translator: \n"
"Language-Team: \n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def run(*command: str | Path) -> str:
    env = {**os.environ, "GETTEXTDATADIRS": str(PO)}  # po/its says how to read a picture's titles
    return subprocess.check_output(command, cwd=ROOT, env=env).decode()


def list_sources() -> list[str]:
    """The files that hold messages."""
    code = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("src/**/*.ui"), *ROOT.glob("data/**/*.ui")]
    marked = [path for path in code if MARKED.search(path.read_text(encoding="utf-8"))]
    named = [path for path in ROOT.glob("data/art/**/*.svg") if "<title" in path.read_text("utf-8")]
    paths = *marked, *named, *ROOT.glob("data/**/*.in.in")
    return sorted(str(path.relative_to(ROOT)) for path in paths)


def extract() -> str:
    """The template as the sources have it now."""
    keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
    options = ["--from-code=UTF-8", "--add-comments=Translators", "--output=-", *LAYOUT]
    text = run("xgettext", "--files-from=po/POTFILES", *keywords, *options)
    return HEADER + text[text.index("\n\n") + 1 :]


def find_plural_forms(language: str) -> str | None:
    if forms := PLURAL_FORMS.get(language.partition("_")[0]):
        return forms
    options = ["--no-translator", "--no-wrap", f"--locale={language}.UTF-8", "--output-file=-"]
    started = run("msginit", f"--input={TEMPLATE}", *options)
    found = re.search(r"Plural-Forms: (nplurals=\d.*;)", started)
    return found[1] if found else None


def start_catalogue(language: str) -> None:
    header = HEADER.replace("Language: ", f"Language: {language}")
    if forms := find_plural_forms(language):
        header += f'"Plural-Forms: {forms}\\n"\n'
    else:
        print(f"Add the Plural-Forms of this language to the header of po/{language}.po.")
    (PO / f"{language}.po").write_text(header, encoding="utf-8")


def refresh_catalogue(path: Path) -> None:
    run("msgmerge", "--quiet", "--previous", *LAYOUT, "-o", path, path, TEMPLATE)
    run("msgattrib", "--no-obsolete", *LAYOUT, "-o", path, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE")
    languages = parser.parse_args().languages
    for language in languages:
        if not re.fullmatch(r"[a-z]{2,3}(_[A-Z]{2})?(@[a-z]+)?", language):
            parser.error(f"“{language}” is not a language code such as “it” or “pt_PT”")

    (PO / "POTFILES").write_text("".join(f"{name}\n" for name in list_sources()))
    TEMPLATE.write_text(extract(), encoding="utf-8")
    for language in languages:
        if not (PO / f"{language}.po").exists():
            start_catalogue(language)
    catalogues = sorted(PO.glob("*.po"))
    for path in catalogues:
        refresh_catalogue(path)
    (PO / "LINGUAS").write_text("".join(f"{path.stem}\n" for path in catalogues))


if __name__ == "__main__":
    main()
