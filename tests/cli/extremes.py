"""Inputs at the limits. The tests check the answers, and tests/bench/limits.py what they cost."""

MAX_BYTES = 64 << 20
MAX_STEPS = 5_000_000
MAX_BOARDS = 10_000
RAWVF = "Width: 100\nHeight: 100\nMines: 1\nBoard:\n*" + ("0" * 100 + "\n")[1:] + ("0" * 100 + "\n") * 99
RIGHT_CLICK = "1.0 rc (8 8)\n1.0 rr (8 8)\n"


def fill(piece, start="", end="", encoding="latin-1"):
    """As many of `piece` as a file may hold."""
    piece, start, end = (text.encode(encoding) for text in (piece, start, end))
    return start + piece * ((MAX_BYTES - len(start) - len(end)) // len(piece)) + end


def square(game, side, cell):
    return f"{game} {side}x{side} mines=1\n" + (cell * side + "\n") * side


def numbers(count):
    return " ".join(map(str, range(count)))


def record(options, board, moves):
    game = board.split()[0]
    return (
        f"recess 1\ngame: {game}\noptions: {options}\nseed: 1\ngenerator: 0\norigin: file\n"
        f"assisted: no\nclock: 0\ncursor: 0\nboard:\n{board}moves:\n{moves}end\n"
    )


def fifteen_record(moves):
    rows = "".join(" ".join(str(y * 100 + x) for x in range(100)) + "\n" for y in range(100))
    return record("size=100x100", "fifteen 100x100\n" + rows, moves)


def mines_record(moves):
    board = square("mines", 100, ".").replace(".", "*", 1)
    return record("size=100x100 mines=1 deal=classic", board, moves)


def snake_record(moves):
    board = "snake 8x8\nR@......\n*.......\n" + "........\n" * 6
    return record("size=8x8 wrap=on", board, moves)


# Each is what to make, and words of the refusal.
PAST_THE_LIMITS = {
    "file": (lambda: b"x" * (MAX_BYTES + 1), "limit of 64 MiB"),
    "line": (lambda: fill("x"), "limit of 1 MiB"),
    "Latin-1 text": (lambda: fill("caf\xe9\n"), "UTF-8"),
    "titles": (lambda: fill("?\n", "link 2x1\nAA\n"), "too many lines"),
    "header": (lambda: "mines 99999999999x99999999999\n", "from 1 to 255"),
    "wide rows": (lambda: fill("." * 1_000_000 + "\n"), "255"),
    "many rows": (lambda: fill("..*\n"), "255"),
    "many boards": (lambda: fill("link 2x1\nAA\n"), "too many boards"),
    "many large boards": (lambda: fill(square("mines", 100, ".")), "too many boards"),
    "mines board": (lambda: square("mines", 255, "."), "100"),
    "fifteen board": (lambda: square("fifteen", 255, "1 "), "100"),
    "snake board": (lambda: square("snake", 255, "."), "size must be"),
    "link board": (lambda: square("link", 255, "A"), "at most"),
    "position": (lambda: numbers(101 * 101), "100"),
    "huge position": (lambda: numbers(300 * 300), "from 1 to"),
    "many positions": (lambda: fill("1 2/0 3\n"), "too many boards"),
    "game ID": (lambda: "99999x99999:0,0,u00", "100"),
    "many game IDs": (lambda: fill("5x5:3,4,mfa2f220\n"), "too many boards"),
    "MBF board": (lambda: bytes([255, 255, 0, 1, 7, 7]), "100"),
    "RAWVF board": (lambda: RAWVF.replace(": 100", ": 60000"), "100"),
    "RAWVF clicks": (lambda: fill(RIGHT_CLICK, RAWVF), "too many clicks"),
    "one run": (lambda: snake_record(f"1 R*{MAX_STEPS + 1}\n"), "5 million moves"),
    "a run that overflows": (lambda: snake_record(f"1 R\n1 R*{2**64 - 1}\n"), "5 million moves"),
    "many runs": (lambda: snake_record("1 R*1000\n" * 5001), "5 million moves"),
    "many moves": (lambda: fifteen_record("1 L\n1 R\n" * 8_000_000), "5 million moves"),
}

# Each is what to make, and the exit status.
JUST_INSIDE = {
    "line ends": (lambda: fill("\n"), 2),
    "zeros": (lambda: fill("\0"), 2),
    "long words": (lambda: fill("x" * 200_000 + "\n"), 2),
    "long Latin-1 words": (lambda: ("\xe9" * 100_000 + "\n") * 300, 2),
    "short titles": (lambda: fill("z\n"), 2),
    "UTF-16 titles": (lambda: fill("z\n", encoding="utf-16-le"), 2),
    "titles like headers": (lambda: fill("mines 255x255 z\n"), 2),
    "titles between boards": (lambda: ("?\n" * 9000 + "link 2x1\nAA\n") * 3500, 2),
    "titles after a game ID": (lambda: fill("z\n", "5x5:3,4,mfa2f220\n"), 2),
    "long header": (lambda: fill("mines 9x9 a=" + "1," * 100_000 + "\n"), 2),
    "boards": (lambda: "link 2x1\nAA\n" * MAX_BOARDS, 0),
    "large boards": (lambda: square("mines", 100, ".").replace(".", "*", 1) * 400, 0),
    "position": (lambda: numbers(100 * 100), 0),
    "RAWVF motion": (lambda: fill("1.0 mv (8 8)\n", RAWVF), 0),
    "RAWVF clicks": (lambda: RAWVF + RIGHT_CLICK * 200_000, 0),
    "snake run": (lambda: snake_record(f"1 R*{MAX_STEPS}\n"), 0),
    "mines flags": (lambda: mines_record(f"1 f0,0*{MAX_STEPS}\n"), 0),
    "fifteen slides": (lambda: fifteen_record("1 s99,0\n1 s0,0\n" * (MAX_STEPS // 2)), 0),
}
