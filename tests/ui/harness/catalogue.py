"""Reads gettext's files."""

import json
import re
import runpy
from dataclasses import dataclass

from .installation import SOURCE


@dataclass
class Message:
    context: str | None
    source: str
    plural: str | None
    translations: list
    flags: set

    @property
    def key(self):
        return self.context, self.source, self.plural


def parse(text):
    """The messages of a catalogue or a template, with its header first."""
    messages = []
    for entry in text.split("\n\n"):
        fields = {
            name: "".join(json.loads(line) for line in lines.splitlines())
            for name, lines in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', entry, re.MULTILINE)
        }
        if "msgid" in fields:
            flags = set(", ".join(re.findall(r"^#, (.*)", entry, re.MULTILINE)).split(", "))
            forms = [value for name, value in fields.items() if name.startswith("msgstr")]
            key = fields.get("msgctxt"), fields["msgid"], fields.get("msgid_plural")
            messages.append(Message(*key, forms, flags))
    return messages


def read(name):
    return parse((SOURCE / "po" / name).read_text(encoding="utf-8"))


def extract():
    """The messages that the sources hold now."""
    return parse(runpy.run_path(SOURCE / "build-aux/update-translations.py")["extract"]())[1:]


def translate(language, source, context=None):
    found = (m for m in read(f"{language}.po") if (m.context, m.source) == (context, source))
    return next(found).translations[0]
