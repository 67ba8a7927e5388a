import cli

DEALS = [
    "mines",
    "mines --size 12x7 --mines 14 --start 0,6 --deal opening",
    "mines --deal classic",
    "mines --difficulty hard",
    "fifteen",
    "fifteen --size 11x2",
    "snake",
    "snake --size 17x15 --wrap",
    "link",
    "link --size 6x4 --faces 5 --shift join-x",
]


def board(deal):
    return [deal[key] for key in ("game", "width", "height", "header", "rows")]


class Deal(cli.Test):
    def test_fields(self):
        for game in cli.GAMES:
            deal = self.answer(f"deal {game} --size 8x6")
            self.assert_has(deal, game=game, width=8, height=6)
            widths = [len(row.split() if game == "fifteen" else row) for row in deal["rows"]]
            self.assertEqual(widths, [8] * 6)

    def test_a_count_takes_one_seed_after_another(self):
        for game in cli.GAMES:
            singles = [self.answer(f"deal {game} --seed {seed}") for seed in (7, 8, 9)]
            self.assertEqual(self.answers(f"deal {game} --seed 7 --count 3"), singles)
            self.assertEqual(len({deal["code"] for deal in singles}), 3)

    def test_the_seed_is_otherwise_random(self):
        self.assertNotEqual(self.answer("deal fifteen"), self.answer("deal fifteen"))

    def test_a_code_gives_the_same_deal(self):
        for words in DEALS:
            with self.subTest(words):
                deal = self.answer(f"deal {words} --seed {2**64 - 1}")
                self.assertEqual(self.answer(f"deal --code {deal['code']}"), deal)
                self.assertEqual(self.answer("convert -", f"Try {deal['code'].lower()}!\n"), deal)

    def test_a_code_leaves_no_choices(self):
        code = self.answer("deal fifteen")["code"]
        self.assert_refused(f"deal --code {code} --size 3x3", "already gives")
        self.assert_refused(f"deal link --code {code}", "already gives")

    def test_an_option_that_is_overruled_gets_a_warning(self):
        self.assertIn("“size” is left out", self.call("deal link --stage 3 --size 4x4", "", 0)[1])
        for words in DEALS:
            self.assertEqual(self.call(f"deal {words}", "", 0)[1], "")

    def test_what_is_printed_reads_back(self):
        for words in DEALS:
            with self.subTest(words):
                words = f"deal {words} --seed 1 --count 3"
                converted = self.answers("convert -", self.text(words))
                self.assertEqual([*map(board, converted)], [*map(board, self.answers(words))])

    def test_a_switch_can_be_turned_off(self):
        def code(words):
            return self.answer(f"deal {words} --seed 1")["code"]

        self.assertEqual(code("snake --wrap=off"), code("snake"))
        self.assertEqual(code("snake --wrap=on"), code("--wrap snake"))
        self.assertNotEqual(code("link --stage 1 --time-bar=off"), code("link --stage 1"))
        self.assert_refused("deal snake --wrap=maybe", "on, off")

    def test_an_option_that_takes_effect_gets_no_warning(self):
        self.assertEqual(self.call("deal snake --untimed", "", 0)[1], "")


if __name__ == "__main__":
    cli.main()
