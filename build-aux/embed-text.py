#!/usr/bin/env python3
"""Compile a text file into the program: embed-text.py SYMBOL INPUT OUTPUT.c"""

import sys
from pathlib import Path


def main(symbol: str, source: str, target: str) -> None:
    # Numbers, because C promises only 4,095 characters in a string literal.
    lines = Path(source).read_bytes().splitlines(keepends=True)
    body = "".join("  " + "".join(f"'\\{byte:o}'," for byte in line) + "\n" for line in lines)
    Path(target).write_text(
        f"extern const char {symbol}[];\nconst char {symbol}[] = {{\n{body}  0\n}};\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
