"""Fingers. Xvfb has no touchscreen, but GTK's Broadway display takes touches over a WebSocket."""

import socket
import struct
import threading
import time

from . import usage
from .waiting import wait_until

HANDSHAKE = (
    "GET /socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: broadway\r\n"
    "Sec-WebSocket-Version: 13\r\n\r\n"
)
TOUCH, ROUNDTRIP_REPLY = 5, 14  # what is sent
ROUNDTRIP = 16  # what comes after each frame
MAIN_WINDOW = 1
BORDER = 12  # that GTK keeps round a window with no shadow, for resizing it


class Touchscreen:
    """Pixels are the window's."""

    def __init__(self, desktop):
        self.path = desktop.folder / "touchscreen"
        self.server = desktop.start("gtk4-broadwayd", "--unixsocket", self.path, ":1")
        self.socket = socket.socket(socket.AF_UNIX)
        self.serial = 0
        self.display = wait_until(lambda: list(desktop.folder.glob("broadway*")), "the display")[0]

    def start(self, app, *arguments):
        """Starts the app on this screen, where GTK 4.8 has no accessible tree to look at."""
        app.env.update(GDK_BACKEND="broadway", BROADWAY_DISPLAY=":1", GSK_RENDERER="broadway")
        app.home.configure_toolkit({})
        with open(app.home.config / "gtk-4.0/gtk.css", "a") as style:
            style.write("window.csd { box-shadow: none; }")

        wait_until(lambda: self.socket.connect_ex(str(self.path)) == 0, "the touchscreen")
        self.socket.sendall(HANDSHAKE.encode())
        threading.Thread(target=self.answer_frames, daemon=True).start()

        app.process = app.launch(*arguments)
        app.wait_until(lambda: self.serial > 0, "the first frame")
        usage.wait_until_asleep(app.process.pid, 0.5)

    def close(self):
        self.server.terminate()
        self.server.wait()
        self.socket.close()
        self.path.unlink(missing_ok=True)
        self.display.unlink(missing_ok=True)

    def answer_frames(self):
        stream = self.socket.makefile("rb")
        while stream.readline().strip():
            pass
        while header := stream.read(2):
            length = header[1]
            if length >= 126:
                length = int.from_bytes(stream.read(2 if length == 126 else 8), "big")
            message = stream.read(length)
            if len(message) >= 11 and message[-11] == ROUNDTRIP:
                self.serial, surface, tag = struct.unpack("<IHI", message[-10:])
                self.send(ROUNDTRIP_REPLY, surface, tag)

    def send(self, kind, *fields):
        now = int(time.monotonic() * 1000) % 2**31
        message = struct.pack(f">{3 + len(fields)}I", kind, self.serial, now, *fields)
        self.socket.sendall(bytes([0x82, 0x80 | len(message), 0, 0, 0, 0]) + message)

    def touch(self, phase, pixel, finger):
        place = pixel[0] + BORDER, pixel[1] + BORDER
        self.send(TOUCH, phase, MAIN_WINDOW, finger, finger == 1, *place, *place, 0)

    def press(self, pixel, finger=1):
        self.touch(0, pixel, finger)

    def move(self, pixel, finger=1):
        self.touch(1, pixel, finger)

    def lift(self, pixel, finger=1):
        self.touch(2, pixel, finger)

    def tap(self, pixel):
        self.press(pixel)
        self.lift(pixel)

    def drag(self, pixel, dx, dy):
        self.press(pixel)
        for tenths in range(1, 11):
            self.move(end := (pixel[0] + dx * tenths // 10, pixel[1] + dy * tenths // 10))
        self.lift(end)

    def pinch(self, left, right, spread):
        self.press(left)
        self.press(right, finger=2)
        for distance in range(0, spread + 1, 10):
            self.move(end := (right[0] + distance, right[1]), finger=2)
        self.lift(end, finger=2)
        self.lift(left)
