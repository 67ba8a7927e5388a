import cli

SHARED = ["game", "code", "status", "steps", "score", "milliseconds", "assisted"]


class Replay(cli.Test):
    def record(self, game):
        played = self.answer(f"autoplay {game} --seed 5 --record replays/new")
        return played, self.folder / "replays/new" / f"{played['code']}.recess"

    def test_a_recorded_game_replays(self):
        for game in cli.GAMES:
            played, path = self.record(game)
            replayed = self.answer(f"replay {path}")
            self.assert_has(replayed, **{key: played[key] for key in SHARED})
            self.assert_has(replayed, game=game, status="won", assisted=True, legal=True)
            self.assertIsInstance(replayed["score"], int)

    def test_a_replay_converts_to_its_deal(self):
        for game in cli.GAMES:
            played, path = self.record(game)
            deal = self.answer(f"deal --code {played['code']}")
            self.assert_has(self.answer(f"convert {path}"), code=deal["code"], rows=deal["rows"])

    def test_an_illegal_move_is_a_negative_answer(self):
        lines = self.record("fifteen --size 2x2")[1].read_text().splitlines()
        lines.insert(-1, lines[-2])
        answer = self.answer("replay -", "\n".join(lines), status=1)
        self.assert_has(answer, game="fifteen", status="won", assisted=True, legal=False)
        self.assertIn(f":{len(lines) - 1}: ", self.call("replay -", "\n".join(lines), 1)[1])

    def test_a_torn_file_is_bad_input(self):
        text = self.record("link")[1].read_text()
        self.assert_refused("replay -", "ends before", text[:-20])

    def test_a_board_is_a_game_not_yet_begun(self):
        answer = self.answer("replay -", "1 2\n0 3\n")
        self.assert_has(answer, game="fifteen", status="playing", steps=0, assisted=False)


if __name__ == "__main__":
    cli.main()
