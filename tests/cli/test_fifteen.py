import cli


def play(rows, moves):
    """The tiles after each letter has slid one the way that it says."""
    grid = [[int(tile) for tile in row.split()] for row in rows]
    x, y = next((row.index(0), y) for y, row in enumerate(grid) if 0 in row)
    for letter in moves:
        dx, dy = cli.STEPS[letter]
        assert x - dx >= 0 and y - dy >= 0
        grid[y][x] = grid[y - dy][x - dx]
        x, y = x - dx, y - dy
        grid[y][x] = 0
    return [tile for row in grid for tile in row]


def is_solved(tiles):
    return tiles == [*range(1, len(tiles)), 0]


class Fifteen(cli.Test):
    def test_letters_say_how_the_tile_moves(self):
        board = "fifteen 3x3\n1 2 3\n4 0 6\n7 5 8\n"
        answer = self.answer("solve fifteen -", board)
        self.assert_has(answer, solvable=True, optimal=True, length=2, moves="UL")
        hint = self.answer("hint fifteen -", board)
        self.assertEqual(hint["move"], "U")
        self.assertTrue(hint["reason"])

    def test_a_gap_first_goal_is_answered_for_the_board_as_given(self):
        rows = ["3 1 2", "6 4 5", "7 8 0"]
        board = "\n".join(rows)
        answer = self.answer("solve fifteen - --goal gap-first", board)
        self.assert_has(answer, optimal=True, length=4)
        self.assertEqual(play(rows, answer["moves"]), [*range(9)])
        self.assert_has(self.answer("hint fifteen - --goal gap-first", board), move="R", tile=8)

    def test_a_solved_board_needs_no_move(self):
        answer = self.answer("solve fifteen -", "1 2\n3 0\n")
        self.assert_has(answer, solvable=True, optimal=True, length=0, moves="")

    def test_the_stream_goes_on_after_an_impossible_board(self):
        boards = "fifteen 2x2\n2 1\n3 0\nfifteen 2x2\n1 2\n0 3\n"
        answers = self.answers("solve fifteen -", boards, status=1)
        self.assertEqual([answer["solvable"] for answer in answers], [False, True])

    def test_solutions_solve(self):
        for size in ["2x2", "3x3", "4x4", "2x7", "7x6"]:
            deal = self.answer(f"deal fifteen --size {size} --seed 3")
            answer = self.answer("solve fifteen -", cli.board_text(deal))
            self.assertTrue(is_solved(play(deal["rows"], answer["moves"])))
            self.assertEqual(answer["length"], len(answer["moves"]))
        self.assertFalse(answer["optimal"])

    def test_optimal_is_proved_on_request(self):
        answer = self.answer("solve fifteen - --optimal", "8 6 7/2 5 4/3 0 1")
        self.assert_has(answer, optimal=True, length=31)

    def test_positions_on_one_line(self):
        for text in ["1 2 3 4 0 6 7 5 8", "1 2 3/4 _ 6/7 5 8", "3x3:1,2,3,4,0,6,7,5,8"]:
            self.assertEqual(self.answer("convert -", text)["rows"], ["1 2 3", "4 0 6", "7 5 8"])

    def test_autoplay_takes_the_shortest_way(self):
        options = "fifteen --size 3x3 --seed 1 --count 3"
        solutions = self.answers("solve fifteen -", self.text(f"deal {options}"))
        for game, solution in zip(self.answers(f"autoplay {options}"), solutions, strict=True):
            self.assert_has(game, status="won", steps=solution["length"])

    def test_published_lengths(self):
        lines = self.reference("fifteen/korf100.tsv").read_text().splitlines()[2:12]
        _, positions, lengths = zip(*(line.split("\t") for line in lines))
        answers = self.answers("solve fifteen - --optimal", "\n".join(positions))
        self.assertEqual([str(answer["length"]) for answer in answers], [*lengths])

    def test_a_hint_always_has_the_same_fields(self):
        hints = self.answers("hint fifteen -", "1 2/0 3\n1 2/3 0\n2 1/3 0\n", 1)
        self.assertEqual([hint["reason"] for hint in hints], ["shortest", "solved", "unsolvable"])
        self.assertEqual(len({frozenset(hint) for hint in hints}), 1)


if __name__ == "__main__":
    cli.main()
