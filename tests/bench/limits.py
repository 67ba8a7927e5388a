#!/usr/bin/env python3
"""Usage: limits.py RECESS-CLI [NAME...]. The CPU time and peak memory of inputs at the limits."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))

import extremes

MAX_SECONDS = 1
MAX_MIB = 200


def write(make, path):
    data = make()
    path.write_bytes(data.encode() if isinstance(data, str) else data)


def measure(command, make):
    """The exit status, CPU seconds and peak MiB."""
    with tempfile.TemporaryDirectory() as folder:
        # A child inherits the peak of its parent, so the input is made in another process.
        path = Path(folder, "input")
        writer = multiprocessing.get_context("fork").Process(target=write, args=(make, path))
        writer.start()
        writer.join()

        quiet = subprocess.DEVNULL
        process = subprocess.Popen([*command, path], stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        return process.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main():
    program, *names = sys.argv[1:]
    all_met = True

    for cases, is_past in [(extremes.PAST_THE_LIMITS, True), (extremes.JUST_INSIDE, False)]:
        print("Past the limits" if is_past else "Just inside the limits")
        for name, (make, expected) in cases.items():
            if names and name not in names:
                continue
            status, seconds, mib = measure([program, "replay"], make)
            met = status == (2 if is_past else expected)
            met = met and not (is_past and (seconds > MAX_SECONDS or mib > MAX_MIB))
            all_met = all_met and met
            verdict = "" if met else "  MISSED"
            print(f"  {name:24} status {status} {seconds:6.2f} s {mib:5.0f} MiB{verdict}", flush=True)
    return not all_met


if __name__ == "__main__":
    sys.exit(main())
