import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from .accessible import Box, ScreenReader
from .bus import Bus
from .waiting import TIMEOUT, wait_until

# The bus starts only what is linked into `services`, never the machine's portals or daemons.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <servicedir>{folder}/services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

# No bindings and no title bars: every key and click reaches the app.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/><mouse/>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


def spawn(command, **options):
    """Starts a process that cannot outlive this one."""
    return subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *map(str, command)], **options)


class Desktop:
    """An X display with a window manager, a session bus and a screen reader."""

    def __init__(self, screen=(1280, 1024)):
        self.folder = Path(tempfile.mkdtemp(prefix="recess-"))
        self.services = self.folder / "services"
        self.processes = []
        self.size = screen
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "PULSE_SERVER": f"unix:{self.folder}/pulse/native",  # never the machine's own
        }
        self.start_display(*screen)
        self.start_bus()
        self.reader = ScreenReader(
            self.bus.call("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress")
        )

    def start(self, *command, stdout=subprocess.DEVNULL):
        """Starts a program that lasts as long as the desktop."""
        with open(self.folder / "log", "a") as log:
            self.processes.append(spawn(command, env=self.env, stdout=stdout, stderr=log))
        return self.processes[-1]

    def start_server(self, *command):
        """Returns the address that the server prints once it listens."""
        address = self.start(*command, stdout=subprocess.PIPE).stdout.readline().decode().strip()
        assert address, f"{command[0]} did not start:\n{(self.folder / 'log').read_text()}"
        return address

    def start_display(self, width, height):
        options = f"-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset"
        self.env["DISPLAY"] = ":" + self.start_server("Xvfb", *options.split())

        config, ready = self.folder / "openbox.xml", self.folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.start("openbox", "--config-file", config, "--startup", f"touch {ready}")
        wait_until(ready.exists, "the window manager")

    def start_bus(self):
        self.services.mkdir()
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        address = self.start_server("dbus-daemon", "--print-address", f"--config-file={config}")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        self.bus = Bus(address)
        self.offer_service("org.a11y.Bus")

    def offer_service(self, name):
        """Lets the bus start one of the machine's services when it is asked for."""
        shutil.copy(f"/usr/share/dbus-1/services/{name}.service", self.services)
        self.bus.call_daemon("ReloadConfig")

    def run(self, *command, check=True, input=None):
        """Runs a program on this desktop, and returns what it printed."""
        return subprocess.run(
            [str(word) for word in command],
            env=self.env,
            input=input,
            stdout=subprocess.PIPE,
            stderr=None if check else subprocess.DEVNULL,
            text=True,
            check=check,
            timeout=TIMEOUT,
        ).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def windows(self):
        """The Box of each window on the screen by its id, with the active one first."""
        active = self.run("xdotool", "getactivewindow", check=False).strip()
        search = "search --onlyvisible --class . getwindowgeometry --shell %@"
        output = self.run("xdotool", *search.split(), check=False)
        found = re.findall(r"WINDOW=(.*)\nX=(.*)\nY=(.*)\nWIDTH=(.*)\nHEIGHT=(.*)", output)
        found.sort(key=lambda fields: fields[0] != active)
        return {window: Box(*map(int, box)) for window, *box in found}

    def close(self):
        self.reader.close()
        self.bus.close()
        for process in reversed(self.processes):
            process.terminate()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)
