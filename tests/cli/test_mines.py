import csv
import itertools
import json

import cli

TATHAM_ID = "5x5:3,4,u1001080"


def around(cell):
    return {(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def count_odds(rows, n_mines):
    """Tries every layout."""
    numbers = {(x, y): int(rows[y][x]) for x, y in cli.find_cells(rows, "012345678")}
    covered = cli.find_cells(rows, ".F")
    layouts = [
        layout
        for layout in map(set, itertools.combinations(covered, n_mines))
        if all(len(around(cell) & layout) == number for cell, number in numbers.items())
    ]
    return {cell: sum(cell in layout for layout in layouts) / len(layouts) for cell in covered}


class Mines(cli.Test):
    def test_a_deal_is_a_layout_with_its_start(self):
        for kind in ["no-guess", "opening", "classic"]:
            deal = self.answer(f"deal mines --size 9x7 --mines 12 --start 8,2 --deal {kind} --seed 1")
            mines = cli.find_cells(deal["rows"], "*")
            self.assertEqual((len(mines), deal["start"]), (12, [8, 2]))
            self.assertEqual(set("".join(deal["rows"])), set(".*"))
            self.assertFalse(mines & ({(8, 2)} if kind == "classic" else around((8, 2))))

    def test_deals_need_no_guess(self):
        boards = self.text("deal mines --size 16x16 --mines 40 --seed 1 --count 5")
        answers = self.answers("solve mines -", boards)
        self.assertEqual([answer["solvable"] for answer in answers], [True] * 5)

    def test_a_guess_is_a_negative_answer(self):
        answer = self.answer("solve mines -", "mines 4x2 start=0,0\n...*\n....\n", status=1)
        self.assert_has(answer, solvable=False, bbbv=2, zini=2, hard_steps=0)

    def test_hard_and_evil_promise_their_hard_steps(self):
        for options, fewest in ("--size 30x16 --difficulty hard", 3), ("--difficulty evil", 10):
            boards = self.text(f"deal mines {options} --seed 1 --count 2")
            for answer in self.answers("solve mines -", boards):
                self.assertTrue(answer["solvable"])
                self.assertGreaterEqual(answer["hard_steps"], fewest)
        self.assertIn("mines 30x20 mines=130", boards)
        self.assert_refused("deal mines --size 9x9 --mines 3 --difficulty hard", "from 9 to 29")

    def test_reference_zini(self):
        games = {"exp_arbiter": 96, "beg_arbiter": 12, "beg_vienna_2": 10, "custom_8x11_arbiter": 7}
        for name, zini in games.items():
            data = self.reference(f"mines/{name}.rawvf").read_bytes()
            self.assertEqual(self.answer("replay -", data)["metrics"]["zini"], zini)

    def test_a_drill_is_a_view_with_its_certain_squares(self):
        topics = [line["topic"] for line in self.answers("drill mines --topics")]
        self.assertGreaterEqual(len(topics), 12)
        for topic in topics:
            drill = self.answer(f"drill mines --topic {topic} --seed 1")
            self.assertNotIn("*", "".join(drill["rows"]))
            hint = self.answer("hint mines -", "\n".join([drill["header"], *drill["rows"]]))
            self.assert_has(drill, safe=hint["safe"], mines=hint["mines"])
            self.assertLessEqual(cli.find_cells(drill["rows"], "F"), set(map(tuple, drill["mines"])))

    def test_hints_have_the_odds_of_every_layout(self):
        for rows, n_mines in [
            (["001..", "001..", "001F."], 2),
            (["1...", "....", "..2F"], 4),
            (["...", "..."], 1),
        ]:
            header = f"mines {len(rows[0])}x{len(rows)} mines={n_mines}"
            hint = self.answer("hint mines -", "\n".join([header, *rows]))
            odds = count_odds(rows, n_mines)
            rounded = {cell: round(chance, 6) for cell, chance in odds.items()}
            expected = [[rounded.get((x, y)) for x in range(len(r))] for y, r in enumerate(rows)]
            self.assert_has(hint, odds=expected, exact=True)
            self.assertCountEqual(map(tuple, hint["safe"]), [c for c in odds if odds[c] == 0])
            self.assertCountEqual(map(tuple, hint["mines"]), [c for c in odds if odds[c] == 1])
            self.assertIn(hint["move"], hint["safe"] or [[*cell] for cell in odds])
            self.assertTrue(hint["reason"])

    def test_autoplay(self):
        won = self.answers("autoplay mines --seed 1 --count 5")
        self.assertEqual({game["status"] for game in won}, {"won"})
        mixed = self.answers("autoplay mines --size 9x9 --mines 17 --deal classic --seed 1 --count 30")
        self.assertEqual({game["status"] for game in mixed}, {"won", "lost"})

    def test_a_game_id(self):
        deal = self.answer("convert -", TATHAM_ID)
        self.assert_has(deal, game="mines", start=[3, 4])
        self.assertEqual(cli.find_cells(deal["rows"], "*"), {(3, 0), (0, 3), (0, 4)})
        self.assert_has(self.answer("solve mines -", TATHAM_ID), solvable=True, bbbv=2)
        self.assertEqual(self.answer("convert -", '"5x5:3";"4";"mfa2f220"'), deal)

    def test_an_mbf_board(self):
        board = bytes([8, 8, 0, 2, 7, 0, 0, 1])
        for data in [board, board.hex(" ")]:
            rows = self.answer("convert -", data)["rows"]
            self.assertEqual(cli.find_cells(rows, "*"), {(7, 0), (0, 1)})

    def test_reference_ids(self):
        cases = json.loads(self.reference("mines/tatham_ids.json").read_text())
        ids = "\n".join(case["id"] for case in cases)
        answers = zip(self.answers("convert -", ids), self.answers("solve mines -", ids))
        for case, (deal, answer) in zip(cases, answers, strict=True):
            self.assert_has(deal, rows=case["rows"], start=[case["open_x"], case["open_y"]])
            self.assert_has(answer, solvable=True, bbbv=case["bbbv"])

    def test_reference_replays(self):
        lines = self.reference("mines/games.tsv").read_text().splitlines()
        for game in csv.DictReader([line for line in lines if line[0] != "#"], delimiter="\t"):
            data = self.reference(f"mines/{game['file']}").read_bytes()
            deal = self.answer("convert -", data)
            self.assert_has(deal, width=int(game["width"]), height=int(game["height"]))
            self.assertEqual(len(cli.find_cells(deal["rows"], "*")), int(game["mines"]))
            if game["time_stated"]:
                replay = self.answer("replay -", data)
                time = round(float(game["time_stated"]) * 1000)
                self.assert_has(replay, game="mines", status="won", milliseconds=time)
                self.assertEqual(replay["metrics"]["bbbv"], int(game["bbbv_stated"]))

    def test_the_first_hint_on_a_layout_is_no_mine(self):
        for x in range(3):
            row = "." * x + "*" + "." * (2 - x)
            for rows in [row, "...", "..."], ["...", row, "..."]:
                move = self.answer("hint mines -", "\n".join(rows))["move"]
                self.assertNotIn(tuple(move), cli.find_cells(rows, "*"))

    def test_convert_neither_lays_mines_nor_covers_squares(self):
        self.assert_refused("convert -", "does not show", "mines 3x2 mines=1\n...\n...\n")
        begun = "mines 4x2 mines=1 start=0,0\n001*\n001.\n"
        self.assertEqual(self.answer("convert -", begun)["rows"], ["001*", "001."])

    def test_a_full_game_id_after_its_seed(self):
        self.assertEqual(self.answer("convert -", "5x5n3#1 is 5x5:3,4,mfa2f220")["mines"], 3)


if __name__ == "__main__":
    cli.main()
