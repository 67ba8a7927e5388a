import cli


class Drill(cli.Test):
    def test_each_topic_prints_boards_that_read_back(self):
        for game in cli.GAMES:
            topics = self.answers(f"drill {game} --topics")
            self.assertGreaterEqual(len(topics), 4)
            for topic in topics:
                words = f"drill {game} --topic {topic['topic']}"
                with self.subTest(words):
                    first, second = self.answers(f"{words} --seed 1 --count 2")
                    self.assertEqual(self.answer(f"{words} --seed 2"), second)
                    self.assert_has(first, game=game, topic=topic["topic"])
                    self.assertTrue(first["task"] and topic["title"])
                    board = self.answer("replay -", self.text(f"{words} --seed 1"))
                    self.assertEqual(board["game"], game)

    def test_a_topic_is_needed(self):
        self.assert_refused("drill mines", "--topics")
        self.assert_refused("drill mines --topic luck", "“luck” is not one of: ")


if __name__ == "__main__":
    cli.main()
