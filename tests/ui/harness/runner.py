import contextlib
import sys
import tempfile
import unittest
from pathlib import Path

from .app import App
from .desktop import Desktop
from .installation import Installation


class WindowTest(unittest.TestCase):
    """Gives each test `self.app`, not yet started, with a home of its own.

    The app is asked to quit afterwards, and the test fails unless it does so cleanly."""

    screen = (1280, 1024)
    desktop_type = Desktop
    app_type = App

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


class TapResult(unittest.TestResult):
    """Reports in the Test Anything Protocol, which meson reads."""

    count = 0

    def report(self, verdict, test, remark=""):
        self.count += 1
        name = test.id().removeprefix("__main__.").replace("#", "")
        print(f"{verdict} {self.count} {name}{remark}", flush=True)

    def addSuccess(self, test):
        self.report("ok", test)

    def addSkip(self, test, reason):
        self.report("ok", test, f" # SKIP {reason}")

    def addFailure(self, test, error):
        super().addFailure(test, error)
        self.report("not ok", test)
        print(test.id(), self.failures[-1][1], sep="\n", file=sys.stderr)
        if app := getattr(getattr(test, "test_case", test), "app", None):
            folder = Path(app.installation.scratch, "failures", test.id().split()[0])
            with contextlib.suppress(Exception):
                folder.mkdir(parents=True, exist_ok=True)
                app.leave_evidence(folder)
                print("See", folder, file=sys.stderr)

    addError = addFailure

    def addSubTest(self, test, subtest, error):
        if error is not None:
            self.addFailure(subtest, error)


def main():
    """Runs the calling file's tests, or those whose name contains one of the arguments."""
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[1:]] or None
    unittest.TestCase.maxDiff = 5000
    result = TapResult()
    loader.loadTestsFromModule(sys.modules["__main__"]).run(result)
    print(f"1..{result.count}")
    sys.exit(not result.wasSuccessful())
