import itertools
import json

import cli

SHIFTS = ["none", "down", "up", "left", "right", "split-x", "split-y", "join-x", "join-y"]


def can_join(rows, start, end):
    width, height = len(rows[0]), len(rows)
    filled = {(x, y) for y in range(height) for x in range(width) if rows[y][x] != "."}
    reached = {start}
    for _ in range(3):
        for (x, y), (dx, dy) in itertools.product(list(reached), cli.STEPS.values()):
            while -1 <= (x := x + dx) <= width and -1 <= (y := y + dy) <= height:
                if (x, y) == end:
                    return True
                if (x, y) in filled:
                    break
                reached.add((x, y))
    return False


def pack(line, toward_start):
    segments = (segment.replace(".", "") for segment in line.split("#"))
    pad = str.ljust if toward_start else str.rjust
    return "#".join(pad(s, len(old), ".") for s, old in zip(segments, line.split("#")))


def shift(rows, rule):
    if rule in ("up", "down", "split-y", "join-y"):
        rule = {"up": "left", "down": "right"}.get(rule, rule.replace("-y", "-x"))
        columns = shift(["".join(column) for column in zip(*rows)], rule)
        return ["".join(row) for row in zip(*columns)]
    if rule in ("left", "right"):
        return [pack(row, rule == "left") for row in rows]
    if rule == "none":
        return rows
    m, split = len(rows[0]) // 2, rule == "split-x"
    return [pack(row[:m], split) + pack(row[m:], not split) for row in rows]


class Link(cli.Test):
    def assert_clears(self, rows, rule, moves):
        for a, b in moves:
            self.assertEqual(rows[a[1]][a[0]], rows[b[1]][b[0]])
            self.assertTrue(a != b and can_join(rows, tuple(a), tuple(b)))
            rows = [
                "".join("." if [x, y] in (a, b) else cell for x, cell in enumerate(row))
                for y, row in enumerate(rows)
            ]
            rows = shift(rows, rule)
        self.assertLessEqual(set("".join(rows)), set(".#"))

    def test_deals_and_solutions_clear_the_board_under_each_shift(self):
        for rule, size in itertools.product(SHIFTS, ["7x4", "6x5"]):
            with self.subTest(rule=rule, size=size):
                deal = self.answer(f"deal link --size {size} --shift {rule} --seed 1")
                self.assert_clears(deal["rows"], rule, deal["solution"])
                answer = self.answer("solve link -", cli.board_text(deal))
                self.assertIs(answer["solvable"], True)
                self.assert_clears(deal["rows"], rule, answer["moves"])

    def test_faces(self):
        rows = self.answer("deal link --size 8x6 --faces 5 --seed 1")["rows"]
        self.assertEqual(len(set("".join(rows))), 5)

    def test_a_dead_end_is_a_negative_answer(self):
        self.assertIs(self.answer("solve link -", "AB\nBA\n", status=1)["solvable"], False)
        self.assert_has(self.answer("hint link -", "AB\nBA\n", status=1), pairs=[], move=None)

    def test_hint(self):
        hint = self.answer("hint link -", "link 3x2\nA#A\n###\n")
        self.assert_has(hint, pairs=[[[0, 0], [2, 0]]], move=[[0, 0], [2, 0]])
        self.assertEqual(hint["path"], [[0, 0], [0, -1], [2, -1], [2, 0]])
        self.assertTrue(hint["reason"])

    def test_autoplay_wins(self):
        for game in self.answers("autoplay link --size 8x6 --shift down --seed 1 --count 3"):
            self.assert_has(game, status="won", steps=24)

    def test_reference_pairs(self):
        cases = json.loads(self.reference("link/path_cases.json").read_text())["cases"]
        rows = [case["rows"] for case in cases]
        boards = "".join(f"link {len(r[0])}x{len(r)}\n" + "\n".join(r) + "\n" for r in rows)
        for case, hint in zip(cases, self.answers("hint link -", boards, status=1), strict=True):
            self.assertCountEqual(hint["pairs"], [legal["pair"] for legal in case["legal"]])

    def test_the_computer_runs_out_of_time(self):
        game = self.answer("autoplay link --size 30x16 --minutes 1 --seed 1")
        self.assert_has(game, status="lost", milliseconds=60000)


if __name__ == "__main__":
    cli.main()
