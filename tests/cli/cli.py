"""Runs recess-cli: the one that $RECESS_CLI names, or else the one in _build."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("RECESS_CLI", str(SOURCE / "_build/src/cli/recess-cli"))
GAMES = ["mines", "fifteen", "snake", "link"]
STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}
TIMEOUT = 300

os.environ.setdefault("RECESS_DATA_DIR", str(SOURCE / "_build/src/games"))
os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="")


class TapResult(unittest.TestResult):
    """Reports each case in the Test Anything Protocol, which meson reads."""

    def startTest(self, test):
        super().startTest(test)
        self.before = len(self.failures), len(self.errors), len(self.skipped)

    def stopTest(self, test):
        n_failures, n_errors, n_skipped = self.before
        faults = self.failures[n_failures:] + self.errors[n_errors:]
        remark = "".join(f" # SKIP {reason}" for _, reason in self.skipped[n_skipped:][:1])
        name = test.id().removeprefix("__main__.")
        print("not ok" if faults else "ok", self.testsRun, name + remark, flush=True)
        for case, trace in faults:
            print(case, trace, sep="\n", file=sys.stderr)


def main():
    """Runs the calling file's tests, or those whose name contains one of the arguments."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    result = TapResult()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{result.testsRun}")
    sys.exit(not result.wasSuccessful())


def command(words):
    return [PROGRAM, *shlex.split(words)]


def find_cells(rows, characters):
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters}


def board_text(deal):
    return "\n".join([deal["header"], *deal["rows"], ""])


class Test(unittest.TestCase):
    """Runs the program in an empty folder, `self.folder`."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call_for_bytes(self, words, input, status):
        data = input.encode() if isinstance(input, str) else input
        result = subprocess.run(
            command(words), input=data, capture_output=True, cwd=self.folder, timeout=TIMEOUT
        )
        shown = (result.stdout + result.stderr).decode(errors="replace")
        self.assertEqual(result.returncode, status, f"{words}\n{shown}")
        return result.stdout, result.stderr

    def call(self, words, input, status):
        return [output.decode() for output in self.call_for_bytes(words, input, status)]

    def text(self, words, input="", status=0):
        return self.call(words, input, status)[0]

    def answers(self, words, input="", status=0):
        output = self.text(words + " --json", input, status)
        return [json.loads(line) for line in output.splitlines()]

    def answer(self, words, input="", status=0):
        (answer,) = self.answers(words, input, status)
        return answer

    def assert_refused(self, words, cause, input=""):
        output, errors = self.call(words, input, 2)
        self.assertEqual(output, "")
        self.assertRegex(errors, "^recess-cli: ")
        self.assertIn(cause, errors)

    def assert_has(self, answer, **fields):
        self.assertEqual({key: answer[key] for key in fields}, fields)

    def reference(self, path):
        """A file of other people's test data. The test is skipped without it."""
        if not os.environ.get("RECESS_REFERENCE_DATA"):
            self.skipTest("RECESS_REFERENCE_DATA is not set")
        return Path(os.environ["RECESS_REFERENCE_DATA"], path)
