"""Print how many cases of a stage passed, failed and were skipped: count.py LOGS EXIT_STATUS

LOGS is a folder of meson's logs (.json) and of plain TAP (.tap). What failed, even if only on a first
try, is written with its cause to the file `failures` in it."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

FAILED_CASE = re.compile(
    r"^not ok\b(?!.*# (?:SKIP|TODO)).*|^ok .*\(on a second try\)$", re.MULTILINE | re.IGNORECASE
)
N_LINES_OF_CAUSE = 40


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


def describe_failure(name: str, output: str, errors: str) -> list[str]:
    """Of a traceback, only the frames in the tests themselves are kept."""
    errors = re.sub(r'^  File ".*/harness/.*\n(    .*\n)*|^ *[~^]*\n', "", errors, flags=re.MULTILINE)
    lines = FAILED_CASE.findall(output) + errors.splitlines()[-N_LINES_OF_CAUSE:]
    return [f"{name}:", *(f"  {line[:300]}" for line in lines)]


def main(logs: Path, status: int) -> None:
    counts: Counter[str] = Counter()
    failures: list[str] = []
    for log in logs.glob("*.tap"):
        output = log.read_text(encoding="utf-8")
        counts += count_tap(output)
        failures += FAILED_CASE.findall(output)
    for log in logs.glob("*.json"):
        for line in log.read_text(encoding="utf-8", errors="replace").splitlines():
            program = json.loads(line)
            output, errors = program.get("stdout") or "", program.get("stderr") or ""
            own_counts = count_program(program["result"], output)
            counts += own_counts
            if own_counts["failed"] or FAILED_CASE.search(output):
                failures += describe_failure(program["name"], output, errors)

    # A stage fails too if it stopped early, or checked nothing.
    if not counts["failed"] and (status != 0 or not counts["passed"]):
        counts["failed"] += 1
        failures.append(f"It ended with status {status}, after {counts['passed']} cases.")
    (logs / "failures").write_text("".join(f"{line}\n" for line in failures), encoding="utf-8")
    print(counts["passed"], counts["failed"], counts["skipped"])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
