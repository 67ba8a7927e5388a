"""What a running process costs."""

import contextlib
import re
import time
from pathlib import Path

from .waiting import wait_until


def cpu_milliseconds(pid):
    """Of all its threads, those that have ended too."""
    clock = (~pid << 3) | 2  # what clock_getcpuclockid() gives on Linux
    return time.clock_gettime(clock) * 1000


def mebibytes(pid, measure="Pss"):
    summary = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(re.search(rf"^{measure}: +(\d+)", summary, re.MULTILINE)[1]) / 1024


def count_sleeps(pid):
    """How often each thread has gone to sleep."""
    counts = {}
    for status in Path(f"/proc/{pid}/task").glob("*/status"):
        with contextlib.suppress(OSError):
            sleeps = re.search(r"^voluntary_ctxt_switches:\s+(\d+)", status.read_text(), re.M)
            counts[int(status.parent.name)] = int(sleeps[1])
    return counts


def count_wake_ups(pid, seconds):
    """Of all its threads, over the next seconds."""
    before = count_sleeps(pid)
    time.sleep(seconds)
    return sum(count - before.get(thread, 0) for thread, count in count_sleeps(pid).items())


def wait_until_asleep(pid, seconds):
    wait_until(lambda: count_wake_ups(pid, seconds) == 0, f"{seconds} s without a wake-up")
