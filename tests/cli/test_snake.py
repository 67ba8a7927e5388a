import cli


class Snake(cli.Test):
    def assert_fills_the_board(self, game, wraps):
        deal = self.answer(f"deal --code {game['code']}")
        width, height, walls = deal["width"], deal["height"], cli.find_cells(deal["rows"], "#")
        snake, foods = [*map(tuple, game["snake"])], [*map(tuple, game["foods"])]

        for letter in game["moves"]:
            x, y = (a + b for a, b in zip(snake[0], cli.STEPS[letter]))
            head = (x % width, y % height)
            self.assertTrue(wraps or head == (x, y))
            self.assertNotIn(foods[0], snake)
            if head == foods[0]:
                foods.pop(0)
            else:
                snake.pop()
            self.assertNotIn(head, [*snake, *walls])
            snake.insert(0, head)

        self.assert_has(game, status="won", steps=len(game["moves"]))
        self.assertEqual((len(snake) + len(walls), foods), (width * height, []))

    def test_autoplay_fills_the_board(self):
        for options in ["--size 6x6", "--size 7x6", "--size 8x6 --wrap"]:
            for game in self.answers(f"autoplay snake {options} --seed 1 --count 3"):
                self.assert_fills_the_board(game, "--wrap" in options)

    def test_custom_switches(self):
        options = "--size 8x6 --fruits 3 --bonus --speedup --portals --peaceful --seed 1"
        self.assertEqual(len(cli.find_cells(self.answer(f"deal snake {options}")["rows"], "O")), 2)
        self.assert_has(self.answer(f"autoplay snake {options}"), status="won")


class Arena(cli.Test):
    def assert_follows_the_rules(self, game, width, height):
        snakes = {seat: [*map(tuple, cells)] for seat, cells in enumerate(game["snakes"])}
        foods = set()

        for step in range(game["steps"]):
            self.assertGreater(len(snakes), 1)
            foods |= {(x, y) for x, y, when in game["servings"] if when == step}
            self.assertEqual(len(foods), len(game["snakes"]))
            for seat, cells in snakes.items():
                dx, dy = cli.STEPS[game["turns"][seat][step]]
                cells.insert(0, (cells[0][0] + dx, cells[0][1] + dy))
                if cells[0] not in foods:
                    cells.pop()
            foods -= {cells[0] for cells in snakes.values()}

            def dies(cells, everyone):
                x, y = head = cells[0]
                met = [other for other in everyone if other is not cells and other[0] == head]
                return (
                    not (0 <= x < width and 0 <= y < height)
                    or any(head in other[1:] for other in everyone)
                    or any(len(other) >= len(cells) for other in met)
                )

            for seat in [seat for seat in snakes if dies(snakes[seat], snakes.values())]:
                self.assertEqual(len(game["turns"][seat]), step + 1)
                del snakes[seat]

        self.assertLessEqual(len(snakes), 1)
        self.assertEqual(game["winner"], next(iter(snakes), None))

    def test_a_round_between_computer_snakes(self):
        for snakes in ["easy,hard", "normal,easy,easy,normal,easy,easy"]:
            for game in self.answers(f"autoplay snake --snakes {snakes} --seed 1 --count 5"):
                self.assert_follows_the_rules(game, 12, 10)

    def test_what_cannot_be_played_is_refused(self):
        for options, cause in [
            ("--snakes hard", "two to six"),
            ("--snakes " + ",".join(["easy"] * 7), "two to six"),
            ("--snakes easy,person", "easy, normal, hard"),
            ("--snakes easy,easy --bonus", "bonus"),
            ("--snakes easy,easy,easy,easy,easy,easy --size 5x5", "too small"),
        ]:
            self.assert_refused(f"autoplay snake {options}", cause)


if __name__ == "__main__":
    cli.main()
