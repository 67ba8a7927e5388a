"""Print how many cases of a stage passed, failed and were skipped: count.py LOGS EXIT_STATUS

LOGS is a folder of meson's logs (.json) and of plain TAP (.tap)."""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_tap(output: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for negation, rest in re.findall(r"^(not )?ok\b(.*)", output, re.MULTILINE):
        is_skipped = re.search(r"# (SKIP|TODO)", rest, re.IGNORECASE)
        counts["skipped" if is_skipped else "failed" if negation else "passed"] += 1
    return counts


def count_program(result: str, output: str) -> Counter[str]:
    """A program that has no case, or that fails between its cases, is one failure itself."""
    counts = count_tap(output)
    if not counts["failed"] and (not counts or result not in ("OK", "SKIP")):
        counts["failed"] += 1
    return counts


def main(logs: Path, status: int) -> None:
    counts: Counter[str] = Counter()
    for log in logs.glob("*.tap"):
        counts += count_tap(log.read_text(encoding="utf-8"))
    for log in logs.glob("*.json"):
        for line in log.read_text(encoding="utf-8", errors="replace").splitlines():
            program = json.loads(line)
            counts += count_program(program["result"], program.get("stdout") or "")

    # A stage fails too if it stopped early, or checked nothing.
    if not counts["failed"] and (status != 0 or not counts["passed"]):
        counts["failed"] += 1
    print(counts["passed"], counts["failed"], counts["skipped"])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
