"""What a sanitised app is run with, and which of its leaks are its own.

GTK leaks a little by itself, in functions that have no symbol to suppress. So a leak does not
change the exit status, and counts when our code is among its nearest callers.
"""

import re

from .installation import SOURCE

# The libraries are not instrumented, so their use of freed memory shows only if that is filled.
ASAN_OPTIONS = "abort_on_error=1:handle_abort=1:handle_sigtrap=1:max_free_fill_size=4096"
ENV = {
    "ASAN_OPTIONS": f"{ASAN_OPTIONS}:detect_leaks=0",
    "LSAN_OPTIONS": f"exitcode=0:suppressions={SOURCE}/tests/ui/leaks.supp:print_suppressions=0",
    "UBSAN_OPTIONS": "abort_on_error=1:halt_on_error=1:print_stacktrace=1",
}

# The libraries have no frame pointers, so only the slow unwinder can tell whose a leak is. It makes
# the app several times slower, which is why a test has to ask for it.
FIND_LEAKS = {"ASAN_OPTIONS": f"{ASAN_OPTIONS}:fast_unwind_on_malloc=0:malloc_context_size=16"}

LEAK = re.compile(r"^(?:Direct|Indirect) leak of .*\n(?: +#.*\n)+", re.MULTILINE)
# These two only hand over to GTK, which leaks a date as it writes the list of recent files.
OUR_FRAME = re.compile(r" in (?!main |recess_application_shutdown )\w+ \S*\bsrc/(?!libsanitizer)\w+/")


def find_our_leaks(log):
    return [leak for leak in LEAK.findall(log) if OUR_FRAME.search(leak)]
