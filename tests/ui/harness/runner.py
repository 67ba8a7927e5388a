import contextlib
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from .app import App
from .desktop import Desktop
from .installation import Installation
from .process import AppFault


class WindowTest(unittest.TestCase):
    """Gives each test `self.app`, not yet started, with a home of its own.

    The app is asked to quit afterwards, and the test fails unless it does so cleanly.

    Input and accessibility events race with the window on a busy machine, so a test that fails is
    tried once more, and says so. That is never done when the app crashed, hung, warned or leaked."""

    screen = (1280, 1024)
    desktop_type = Desktop
    app_type = App
    has_second_try = True  # False where a rare failure is the very thing that is looked for

    def run(self, result):
        first = Attempt()
        super().run(first)
        if first.failures and self.has_second_try and not first.found_app_fault:
            result.is_second_try = True
            super().run(result)
            result.is_second_try = False
        else:
            result.accept(self, first)

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.desktop_type(cls.screen)
        cls.addClassCleanup(cls.desktop.close)

    def setUp(self):
        home = tempfile.mkdtemp(dir=self.desktop.folder)
        self.app = self.app_type(self.desktop, self.find_installation(), home)
        self.addCleanup(self.app.quit)

    def find_installation(self):
        return Installation.under_test()


class Attempt(unittest.TestResult):
    """Prints each failure, and leaves evidence of it."""

    found_app_fault = False

    def addFailure(self, test, error):
        super().addFailure(test, error)
        self.found_app_fault |= issubclass(error[0], (AppFault, subprocess.TimeoutExpired))
        print(test.id(), self.failures[-1][1], sep="\n", file=sys.stderr)
        if app := getattr(getattr(test, "test_case", test), "app", None):
            folder = Path(app.installation.scratch, "failures", test.id().split()[0])
            with contextlib.suppress(Exception):
                folder.mkdir(parents=True, exist_ok=True)
                app.leave_evidence(folder)
                print("See", folder, file=sys.stderr)

    def addError(self, test, error):
        self.addFailure(test, error)

    def addSubTest(self, test, subtest, error):
        if error is not None:
            self.addFailure(subtest, error)


class TapResult(Attempt):
    """Reports in the Test Anything Protocol, which meson reads."""

    count = 0
    is_second_try = False

    def report(self, verdict, test, remark=""):
        self.count += 1
        name = test.id().removeprefix("__main__.").replace("#", "")
        print(f"{verdict} {self.count} {name}{remark}", flush=True)

    def addSuccess(self, test):
        self.report("ok", test, " (on a second try)" if self.is_second_try else "")

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addFailure(self, test, error):
        self.report("not ok", test)
        super().addFailure(test, error)

    def accept(self, test, attempt):
        """Reports an attempt as the test's result."""
        self.failures += attempt.failures
        if attempt.failures:
            self.report("not ok", test)
        elif attempt.skipped:
            self.addSkip(*attempt.skipped[0])
        else:
            self.addSuccess(test)


def main():
    """Runs the calling file's tests, or those whose name contains one of the arguments."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    unittest.TestCase.maxDiff = 5000
    result = TapResult()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{result.count}")
    sys.exit(not result.wasSuccessful())
