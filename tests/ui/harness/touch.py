"""Fingers. Xvfb has no touchscreen, but GTK's Broadway display takes touches over a WebSocket."""

import socket
import struct
import threading
import time

from .waiting import wait_until

HANDSHAKE = (
    "GET /socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: broadway\r\n"
    "Sec-WebSocket-Version: 13\r\n\r\n"
)
TOUCH, ROUNDTRIP_REPLY = 5, 14  # what is sent
ROUNDTRIP = 16  # what comes after each frame
MAIN_WINDOW = 1


class Touchscreen:
    """Start the app with `env`, then connect. Pixels are the window's."""

    env = {"GDK_BACKEND": "broadway", "BROADWAY_DISPLAY": ":1", "GSK_RENDERER": "broadway"}

    def __init__(self, desktop):
        self.path = desktop.folder / "touchscreen"
        self.server = desktop.start("gtk4-broadwayd", "--unixsocket", self.path, ":1")
        self.socket = socket.socket(socket.AF_UNIX)
        self.serial = 0
        wait_until(lambda: list(desktop.folder.glob("broadway*.socket")), "the display")

    def connect(self):
        self.socket.connect(str(self.path))
        self.socket.sendall(HANDSHAKE.encode())
        threading.Thread(target=self.answer_frames, daemon=True).start()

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
        self.send(TOUCH, phase, MAIN_WINDOW, finger, finger == 1, *pixel, *pixel, 0)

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
