#!/usr/bin/env python3
"""Make one of the game's sounds: synthesize.py OUTPUT.pcm, where the file's name picks it.

Each sound is a few notes of a soft mallet: a sine and a faint overtone, which fade at once.
The file holds bare samples: 16 bits, little-endian, one channel.
"""

import math
import struct
import sys
from pathlib import Path
from typing import NamedTuple

RATE = 22050
ATTACK = 0.004  # seconds; any sharper would click


class Note(NamedTuple):
    start: float  # seconds
    pitch: int  # as in MIDI, where 69 is 440 Hz
    length: float  # seconds
    volume: float  # of full scale


SOUNDS = {
    "tap": [Note(0, 72, 0.06, 0.14)],
    "mark": [Note(0, 79, 0.05, 0.11), Note(0.04, 84, 0.08, 0.11)],
    "gain": [Note(0, 76, 0.12, 0.14), Note(0.06, 83, 0.2, 0.14)],
    "refuse": [Note(0, 55, 0.09, 0.2), Note(0.08, 52, 0.12, 0.18)],
    "win": [
        Note(0, 72, 0.3, 0.15),
        Note(0.09, 76, 0.3, 0.15),
        Note(0.18, 79, 0.3, 0.15),
        Note(0.3, 84, 0.6, 0.15),
        Note(0.3, 76, 0.6, 0.07),
    ],
    "lose": [Note(0, 64, 0.25, 0.17), Note(0.14, 60, 0.25, 0.17), Note(0.28, 55, 0.5, 0.2)],
}


def sample(note: Note, time: float) -> float:
    age = time - note.start
    if not 0 <= age < note.length:
        return 0
    phase = math.tau * 440 * 2 ** ((note.pitch - 69) / 12) * age
    fade = (1 - age / note.length) ** 3
    tone = math.sin(phase) + 0.2 * fade * math.sin(4 * phase)
    return note.volume * min(age / ATTACK, 1) * fade * tone


def main(target: str) -> None:
    notes = SOUNDS[Path(target).stem]
    count = math.ceil(RATE * max(note.start + note.length for note in notes)) + 1
    samples = [round(32767 * sum(sample(note, i / RATE) for note in notes)) for i in range(count)]
    Path(target).write_bytes(struct.pack(f"<{count}h", *samples))


if __name__ == "__main__":
    main(*sys.argv[1:])
