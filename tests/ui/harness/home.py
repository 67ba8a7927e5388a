import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from gi.repository import Gio, GLib

# Without a compositor GTK pads its windows, which would offset every position and size.
STYLE = "window.solid-csd { padding: 0; border: none; box-shadow: none; }"

TERRITORIES = {"ar": "ar_EG", "en": "en_US", "ja": "ja_JP"}


def locale_env(language, cache):
    """The variables for a real locale, as for "de" or "zh_CN". It is compiled on first use."""
    source = language
    if "_" not in language:
        source = TERRITORIES.get(language, f"{language}_{language.upper()}")
    target = Path(cache, "locales", f"{source}.UTF-8")
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = tempfile.mkdtemp(dir=target.parent)
        subprocess.run(["localedef", "-i", source, "-f", "UTF-8", draft], check=True)
        try:
            os.rename(draft, target)
        except OSError:  # another test was quicker
            shutil.rmtree(draft)
    return {"LOCPATH": str(target.parent), "LANG": target.name}


class Home:
    """A new player's folders and settings."""

    def __init__(self, installation, path, data=".local/share", config=".config"):
        self.installation = installation
        self.path = Path(path)
        self.data = self.path / data / "recess"
        self.config = self.path / config
        self.keyfile = self.config / "glib-2.0/settings/keyfile"
        self.toolkit = {
            "gtk-cursor-blink": False,
            "gtk-enable-animations": False,
            "gtk-font-name": "Cantarell 11",
        }

    def configure_toolkit(self, options):
        self.toolkit.update(options)
        lines = [f"{k}={int(v) if isinstance(v, bool) else v}\n" for k, v in self.toolkit.items()]
        folder = self.config / "gtk-4.0"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "settings.ini").write_text("".join(["[Settings]\n", *lines]))
        (folder / "gtk.css").write_text(STYLE)

    def look_up(self, name):
        """The keyfile's group and the schema's key for "show-clock" or "mines.some-key"."""
        child, _, key = name.rpartition(".")
        source = Gio.SettingsSchemaSource.new_from_directory(self.installation.schemas, None, True)
        schema = source.lookup(f"{self.installation.app_id}.{child}".rstrip("."), False)
        assert schema and schema.has_key(key), f"There is no setting {name}"
        return schema.get_path().strip("/"), schema.get_key(key)

    def read_keyfile(self):
        keyfile = GLib.KeyFile()
        if self.keyfile.exists():
            keyfile.load_from_file(str(self.keyfile), GLib.KeyFileFlags.NONE)
        return keyfile

    def get_setting(self, name):
        group, key = self.look_up(name)
        try:
            text = self.read_keyfile().get_value(group, key.get_name())
        except GLib.Error:
            return key.get_default_value().unpack()
        return GLib.Variant.parse(key.get_value_type(), text).unpack()

    def set_setting(self, name, value):
        group, key = self.look_up(name)
        variant = GLib.Variant(key.get_value_type().dup_string(), value)
        keyfile = self.read_keyfile()
        keyfile.set_value(group, key.get_name(), variant.print_(False))
        self.keyfile.parent.mkdir(parents=True, exist_ok=True)
        keyfile.save_to_file(str(self.keyfile))
