"""The real Orca, whichever is on the PATH, and what it says."""

import fcntl
import os
import pty
import re
import subprocess
import sys
import tempfile
import threading
import time
import tty
from pathlib import Path

from . import usage
from .app import App
from .desktop import Desktop, spawn
from .waiting import wait_until

# An entry of Orca's log may span lines, and ends with its voice.
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|\[|None|$)", re.S | re.M)
NEW_APP = "children-changed:add for [desktop frame"
ENTRY_START = re.compile(r"^\d\d:\d\d:\d\d\.\d+ - ", re.M)


def tidy(words):
    """Takes out the log's indentation, and the full stop with which Orca 43 ends a name."""
    return re.sub(r"\n +", "\n", words).removesuffix(".")


class Orca:
    """Runs with no synthesizer. Its log still has each utterance."""

    def __init__(self, desktop):
        # Orca refuses to start beside another of the same user's.
        self.lock = open(Path(tempfile.gettempdir(), f"recess-orca-{os.getuid()}.lock"), "w")
        fcntl.flock(self.lock, fcntl.LOCK_EX)

        self.spoken = []
        self.log = []
        # To a file, Orca 43 writes its log in large blocks. To a terminal it writes each line.
        reader, self.terminal = pty.openpty()
        tty.setraw(self.terminal)
        self.listener = threading.Thread(target=self.listen, args=[reader], daemon=True)
        self.listener.start()

        env = {**desktop.env, "SPEECHD_CMD": "/bin/false"}
        command = ["orca", "--debug-file", os.ttyname(self.terminal)]
        self.process = spawn(command, env=env, stdout=self.terminal, stderr=subprocess.STDOUT)
        wait_until(lambda: self.spoken, lambda: "Orca to start:\n" + "".join(self.log[-20:]))

    def listen(self, reader):
        entry = ""
        with open(reader, errors="replace") as lines:
            try:
                for line in lines:
                    self.log.append(line)
                    entry = line if ENTRY_START.match(line) else entry + line
                    if found := SPEECH.search(entry):
                        self.spoken.append(tidy(found[1]))
                        entry = ""
            except OSError:  # the terminal has been closed
                pass

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)
        self.listener.join()
        self.lock.close()


class OrcaDesktop(Desktop):
    def __init__(self, screen):
        super().__init__(screen)
        self.orca = Orca(self)

    def restart_orca(self):
        self.orca.close()
        self.orca = Orca(self)

    def close(self):
        self.orca.close()
        super().close()


class OrcaIsStuck(AssertionError):
    """It has not logged the event that every launch sends it."""


class OrcaApp(App):
    """An app whose heard() and hear() go by Orca."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        # GTK 4.8 warns whenever Orca asks where on the screen something is.
        self.env["G_DEBUG"] = "fatal-criticals"

    def start(self, *arguments, **options):
        """When a GTK 4 app has quit, Orca 43 sometimes loops for good as it frees its key grabs."""
        self.listen_to_the_end(0.3)
        try:
            super().start(*arguments, **options)
        except OrcaIsStuck:
            status = self.desktop.orca.process.poll()
            print(f"Orca is started again. Its exit status was {status}.", file=sys.stderr)
            self.quit()
            self.desktop.restart_orca()
            super().start(*arguments, **options)

    def attach(self):
        def with_a_window():  # as Orca itself is not
            return [root for root in self.desktop.reader.applications() if root.children]

        self.heard().clear()
        self.check_that_orca_listens()  # first, since a stuck one would not answer either
        self.cursor = None
        self.root = self.wait_until(with_a_window, "the app to start")[-1]
        self.wait_for_focus()
        if self.installation.is_current:
            self.wait_until(self.heard, "Orca to notice the app")
        self.listen_to_the_end(0.5)

    def check_that_orca_listens(self):
        log = self.desktop.orca.log
        n_logged, deadline = len(log), time.monotonic() + 40

        def has_seen_the_app():
            if time.monotonic() > deadline:
                raise OrcaIsStuck()
            return NEW_APP in "".join(log[n_logged:])

        self.wait_until(has_seen_the_app, "Orca to see the app", timeout=60)

    def listen_to_the_end(self, seconds=0.2):
        """As a player does. Orca speaks only for the focus that it has got to."""
        usage.wait_until_asleep(self.desktop.orca.process.pid, seconds)

    def action(self, action, parameter=None):
        self.listen_to_the_end()
        super().action(action, parameter)

    def leave_evidence(self, folder):
        (folder / "orca.log").write_text("".join(self.desktop.orca.log))
        super().leave_evidence(folder)

    def heard(self):
        return self.desktop.orca.spoken

    def hear(self, pattern):
        def take():
            for i, words in enumerate(self.heard()):
                if re.search(pattern, words):
                    del self.heard()[: i + 1]
                    return words

        return self.wait_until(take, lambda: f"{pattern!r} among {self.heard()}")
