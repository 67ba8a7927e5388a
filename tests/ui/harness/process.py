import json
import os
import resource
import shutil
import signal
import subprocess

from gi.repository import GLib

from . import sanitizers
from .desktop import spawn
from .home import Home, locale_env
from .waiting import TIMEOUT, wait_until


class AppFault(AssertionError):
    """The app crashed, warned or leaked."""


class Process:
    """The app from outside its window: starting, stopping, actions and what it has stored."""

    def __init__(self, desktop, installation, home):
        self.desktop = desktop
        self.installation = installation
        self.home = Home(installation, home)
        self.log = self.home.path / "log"
        self.process = None
        no_gl = {"GDK_DISABLE": "gl"} if installation.is_current else {"GDK_DEBUG": "gl-disable"}
        self.env = {
            **desktop.env,
            **sanitizers.ENV,
            "HOME": str(home),
            "XDG_CACHE_HOME": os.path.join(installation.scratch, "cache"),
            "G_DEBUG": "fatal-warnings",
            "G_SLICE": "always-malloc",
            "MALLOC_PERTURB_": "165",  # so that a library's use of freed memory shows too
            **no_gl,
            "GSK_RENDERER": "cairo",
            "GSETTINGS_BACKEND": "keyfile",
            **installation.env,
        }

    def launch(self, *arguments):
        """Starts the program without waiting for anything, as for a second launch."""
        with open(self.log, "a") as log:
            command = [*self.installation.app, *arguments]
            process = spawn(command, env=self.env, cwd=self.home.path, stdout=log, stderr=log)
        _, most = resource.getrlimit(resource.RLIMIT_CORE)
        resource.prlimit(process.pid, resource.RLIMIT_CORE, (most, most))
        return process

    def set_language(self, language):
        self.env.update(locale_env(language, self.installation.scratch))

    @property
    def is_running(self):
        return self.desktop.bus.has_owner(self.installation.app_id)

    def wait_until(self, condition, what=None, timeout=TIMEOUT):
        """Like the plain wait_until(), but gives up at once if the app dies."""

        def check():
            if self.process is not None and self.process.poll() is not None:
                self.wait_for_exit()
                raise AssertionError("The app has quit")
            return condition()

        return wait_until(check, what, timeout)

    def wait_for_exit(self, *statuses):
        """Fails unless the app ends with status 0, or one of `statuses`."""
        process, self.process = self.process, None
        try:
            status = process.wait(TIMEOUT)
        finally:
            process.kill()
        wait_until(lambda: not self.is_running, "the app to leave the bus")
        log = self.log.read_text(errors="replace")
        if status not in (0, *statuses):
            raise AppFault(f"{log}The app ended with {status}.\n{self.read_core()}")
        if leaks := sanitizers.find_our_leaks(log):
            raise AppFault("The app leaked:\n" + "\n".join(leaks))

    def read_core(self):
        """Where it crashed, if it left a core file in its home and there is a debugger."""
        core = next(self.home.path.glob("core*"), None)
        if core is None or not shutil.which("gdb"):
            return ""
        command = ["gdb", "--batch", "-ex", "backtrace 20", self.installation.app[0], core]
        said = subprocess.run(command, capture_output=True, text=True).stdout
        core.unlink()
        return "\n".join(line for line in said.splitlines() if line.startswith("#"))

    def quit(self):
        if self.process is None:
            return
        try:
            self.call_actions("app.quit", "Activate", "sava{sv}", [], {})
        except GLib.Error:
            pass  # It may go before it answers, and its status tells the rest.
        self.wait_for_exit()

    def kill(self, number=signal.SIGKILL):
        self.process.send_signal(number)
        self.wait_for_exit(-number)

    # Actions, named as in "app.play" or "win.undo"

    def call_actions(self, action, method, signature, *arguments):
        scope, name = action.split(".", 1)
        app_id = self.installation.app_id
        path = "/" + app_id.replace(".", "/") + {"app": "", "win": "/window/1"}[scope]
        method = f"org.gtk.Actions.{method}"
        return self.desktop.bus.call(app_id, path, method, signature, name, *arguments)

    def is_enabled(self, action):
        return self.call_actions(action, "Describe", "s")[0]

    def action_state(self, action):
        return self.call_actions(action, "Describe", "s")[2][0]

    def action(self, action, parameter=None):
        """Activates it, as soon as it is enabled."""
        self.wait_until(lambda: self.is_enabled(action), f"{action} to be enabled")
        signature = self.call_actions(action, "Describe", "s")[1]
        parameters = [GLib.Variant(signature, parameter)] if signature else []
        self.call_actions(action, "Activate", "sava{sv}", parameters, {})

    # What is stored

    def setting(self, name):
        """The value of "show-clock", say, or of "mines.some-key" in a child schema."""
        return self.home.get_setting(name)

    def set_setting(self, name, value):
        """A running app follows in its own time."""
        self.home.set_setting(name, value)

    def cli(self, *arguments, input=None):
        """The objects that `recess-cli ARGUMENTS --json` prints."""
        command = [*self.installation.cli, *map(str, arguments), "--json"]
        result = subprocess.run(
            command, env=self.env, cwd=self.home.path, input=input, capture_output=True, text=True
        )
        assert result.returncode in (0, 1) and result.stdout, f"{command}: {result.stderr}"
        return [json.loads(line) for line in result.stdout.splitlines()]

    def save_path(self, game):
        return self.home.data / "saves" / f"{game}.recess"

    def saved(self, game):
        """What `recess-cli replay` says of the autosave, which trails play. Empty without one."""
        path = self.save_path(game)
        return self.cli("replay", path)[0] if path.exists() else {}

    def wait_for_save(self, game, **fields):
        """Waits until the autosave has these fields, as in status="won", and returns them all."""

        def matching_save():
            save = self.saved(game)
            return fields.items() <= save.items() and save

        return self.wait_until(matching_save, lambda: f"{fields} in {self.saved(game)}")
