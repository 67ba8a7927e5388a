import json
import os
from dataclasses import dataclass, field
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[3]


@dataclass
class Installation:
    """Where a Recess is, and what it needs in its environment."""

    app_id: str
    app: list
    cli: list
    schemas: str
    scratch: str  # keeps locales between runs, and pictures of failures
    gtk_version: str
    env: dict = field(default_factory=dict)

    @property
    def is_current(self):
        """Whether it runs on current libraries, as the Flatpak does, and not on Debian 12's."""
        return not self.gtk_version.startswith("4.8.")

    @classmethod
    def under_test(cls):
        """The one that the file $RECESS_INSTALLATION describes; by default, that in _build."""
        default = SOURCE / "_build/tests/ui/installation.json"
        return cls(**json.loads(Path(os.environ.get("RECESS_INSTALLATION", default)).read_text()))
