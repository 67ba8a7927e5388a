"""Print how many cases of a stage passed, failed and were skipped: count.py EXIT_STATUS"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

SKIPPED_STATUS = 77
VERDICTS = {"OK": "passed", "EXPECTEDFAIL": "passed", "SKIP": "skipped"}


def count_program(result: str, output: str) -> Counter[str]:
    """Each line of TAP is a case. A program that has none, or fails between them, is one itself."""
    counts: Counter[str] = Counter()
    for negation, rest in re.findall(r"^(not )?ok\b(.*)", output, re.MULTILINE):
        is_skipped = re.search(r"# (SKIP|TODO)", rest, re.IGNORECASE)
        counts["skipped" if is_skipped else "failed" if negation else "passed"] += 1
    verdict = VERDICTS.get(result, "failed")
    if not counts or (verdict == "failed" and not counts["failed"]):
        counts[verdict] += 1
    return counts


def main(status: int) -> None:
    counts: Counter[str] = Counter()
    for pattern in "meson-logs/testlog*.json", "*/meson-logs/testlog*.json":
        for log in Path("_build").glob(pattern):
            for line in log.read_text(encoding="utf-8", errors="replace").splitlines():
                program = json.loads(line)
                counts += count_program(program["result"], program.get("stdout") or "")

    if status == SKIPPED_STATUS:
        counts["skipped"] += 1
    elif status != 0 and not counts["failed"]:
        counts["failed"] += 1
    elif not counts:
        counts["passed"] += 1
    print(counts["passed"], counts["failed"], counts["skipped"])


if __name__ == "__main__":
    main(int(sys.argv[1]))
