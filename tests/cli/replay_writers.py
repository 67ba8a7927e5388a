"""Writes one small game of Mines in each of the community's replay formats.

Run it to make the samples of the fuzzer again: replay_writers.py FOLDER"""

import math
import sys
from pathlib import Path
from struct import pack

WIDTH, HEIGHT = 8, 8
MINES = [(x, 7) for x in range(8)] + [(0, 1), (1, 0)]
MOVE, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, MIDDLE_DOWN, MIDDLE_UP = range(1, 8)

# Milliseconds, kind and pixels: an opening, two flags, a motion, and a chord that wins.
EVENTS = [
    (0, LEFT_DOWN, 72, 56),
    (0, LEFT_UP, 72, 56),
    (200, RIGHT_DOWN, 24, 8),
    (250, RIGHT_UP, 24, 8),
    (400, RIGHT_DOWN, 8, 24),
    (450, RIGHT_UP, 8, 24),
    (600, MOVE, 24, 24),
    (1200, MIDDLE_DOWN, 24, 24),
    (1250, MIDDLE_UP, 24, 24),
]
MILLISECONDS = 1250
NAME = b"J\xf6rg"


def mine_list(origin=0, order=1):
    return bytes(n + origin for mine in MINES for n in mine[::order])


def board(origin=0):
    return pack(">BBH", WIDTH, HEIGHT, len(MINES)) + mine_list(origin)


def counted(text):
    return bytes([len(text)]) + text


def avf(events=EVENTS, custom=False, marks=False):
    kinds = [0, 1, 3, 5, 9, 17, 33, 65]
    level = pack(">BBBH", 6, WIDTH - 1, HEIGHT - 1, len(MINES)) if custom else b"\3"
    data = b"\x34abcd" + level + mine_list(1, -1) + b"z[y" + bytes([17 if marks else 127])
    data += counted(b"[0|start|end|B3T9,99]") + bytes([5, 9, 4, 12, 3])
    for time, kind, x, y in events:
        seconds, hundredths = time // 1000 + 1, time % 1000 // 10
        data += bytes([kinds[kind], x >> 8, seconds & 255, x & 255])
        data += bytes([hundredths, y >> 8, seconds >> 8, y & 255])
    return data + bytes(8) + b"\rcs=0123456789abcdef\rSkin: 1\r" + NAME + b"\rMinesweeper Arbiter"


def evf(version, events=EVENTS, mode=0, extra=b"", won=True):
    data = bytes([version, 0x80 * won]) + b"\0" * (version >= 3)
    data += pack(">BBHBHH", HEIGHT, WIDTH, len(MINES), 32, mode, 3)
    bitmap = sum(1 << 63 - (y * WIDTH + x) for x, y in MINES).to_bytes(8, "big")
    if version < 4:
        data += bytes(3) + b"Test\0" + NAME + bytes(6 if version < 2 else 7) + bitmap
        for time, kind, x, y in events:
            data += bytes([kind]) + (time + 50).to_bytes(3, "big") + pack(">HH", 2 * x, 2 * y)
        return data + b"\xff"

    data += bytes(4) + b"XX" + bytes(16) + b"Test\0" + NAME + bytes(5) + bitmap + b"\0\1pluck\0" + extra
    last_time = last_x = last_y = 0
    for time, kind, x, y in events:
        data += pack(">BHBBhh", 255, time - last_time, kind, 0, 2 * (x - last_x), 2 * (y - last_y))
        last_time, last_x, last_y = time, x, y
    return data + bytes(3)


def rmv(version, events=EVENTS, ending=16, flags=()):
    left, top = (12, 56) if version == 1 else (0, 0)
    log = b"\0\1\2\3\4" if version == 1 else b"\x1c\1\xf1"
    for time, kind, x, y in events[1:]:
        log += bytes([kind]) + time.to_bytes(3, "big") + pack(">Bhh", 0, x + left, y + top) + b"\x09\0\0"
    log += bytes([ending]) + bytes(8)
    early = pack(">H", len(flags)) + bytes(n for flag in flags for n in flag) if flags else b""
    sections = [b"Test", b"\0\1" + counted(NAME), bytes(4) + board(), early, bytes([0, 0, 0, 0, 3, 0, 16])]
    sections = [b"\n3BV:3#\n", *sections] if version == 1 else [*sections, bytes(2)]
    sizes = b"".join(pack(">H", len(section)) for section in sections) + pack(">IH", len(log), 0)
    return b"*rmv" + pack(">H", version) + bytes(4 if version == 1 else 6) + sizes + b"".join(sections) + log


def sample(events):
    """Time, left, right, middle, x and y after each event."""
    down = [0, 0, 0]
    for time, kind, x, y in events:
        if kind != MOVE:
            down[kind // 2 - 1] = 1 - kind % 2
        yield time, *down, x, y


def shuffle(bits, size):
    """As the key 56766 does."""
    digits = "0340782620344987807234366450751578936573"
    digits += f"{round(abs(math.sin(math.sqrt(math.sqrt(57766) + 1000))) * 1e8):08}"
    order = sorted(range(8 * size), key=digits.__getitem__)
    return sum((bits >> i & 1) << j for i, j in enumerate(order)).to_bytes(size, "little")


def mvf(year, events=EVENTS, mode=1):
    is_wide = year in (6, 7)
    title = f"\x11Minesweeper Clone      200{year}".encode().ljust(71 if is_wide else 74, b"\0")
    data = (title if year else bytes(7)) + bytes([12, 25, 7, 234, 0, 0, 0, 1, mode])
    data += bytes(4 if is_wide else 14) + board(1) + counted(NAME) + pack(">HBH", 56766, 0, len(events))
    for time, left, right, middle, x, y in sample(events):
        bits = right | middle << 1 | left << 2
        if is_wide:
            data += shuffle(bits | y + 32 << 3 | x + 32 << 14 | time << 25, 6)
        else:
            data += shuffle(bits | y << 3 | x << 12 | time % 1000 // 10 << 21 | time // 1000 << 28, 5)
    return data + bytes(32)


def old_mvf(tail):
    data = board() + bytes(2)
    for time, left, right, middle, x, y in sample(EVENTS):
        data += pack(">BBBHHB", time // 1000, time % 1000 // 10, left | middle << 1 | right << 2, x, y, 0)
    return data + bytes(6) + pack(">HB", 1, 25) + tail


def rawvf(events=EVENTS, header=""):
    kinds = ["mt", "mv", "lc", "lr", "rc", "rr", "mc", "mr"]
    rows = ["".join("*" if (x, y) in MINES else "0" for x in range(WIDTH)) for y in range(HEIGHT)]
    lines = [f"{time / 1000} {kinds[kind]} ({x} {y})" for time, kind, x, y in events]
    text = "\n".join([f"{header}Width: {WIDTH}\nHeight: {HEIGHT}\nBoard:", *rows, *lines, ""])
    return b"Player: " + NAME + b"\n" + text.encode()


SAMPLES = {
    "avf": avf(),
    "avf-custom": avf(custom=True),
    **{f"evf-{version}": evf(version) for version in range(5)},
    "evf-metrics": evf(4, extra=b"\xc8\0\0\0" + bytes(8) + b"\xc9\0\0\0text\0\x51\0"),
    **{f"rmv-{version}": rmv(version) for version in (1, 2)},
    **{f"mvf-{year}": mvf(year) for year in (0, 5, 6, 7, 8)},
    "mvf-old": old_mvf(NAME.ljust(100) + b"x" * 22),
    "mvf-older": old_mvf(NAME.ljust(100) + b"0123456789"),
    "rawvf": rawvf(),
}

if __name__ == "__main__":
    for name, contents in SAMPLES.items():
        Path(sys.argv[1], name).write_bytes(contents)
