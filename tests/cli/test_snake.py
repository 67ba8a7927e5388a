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


if __name__ == "__main__":
    cli.main()
