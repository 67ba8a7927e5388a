import cli
import extremes


class Limits(cli.Test):
    def test_past_a_limit_the_refusal_names_it(self):
        for name, (make, cause) in extremes.PAST_THE_LIMITS.items():
            with self.subTest(name):
                self.assert_refused("replay -", cause, make())

    def test_an_endless_file_is_refused(self):
        for words in ["replay", "convert", "solve fifteen"]:
            self.assert_refused(f"{words} /dev/zero", "limit of 64 MiB")

    def test_up_to_a_limit_is_read(self):
        for name in ["boards", "position", "RAWVF clicks", "snake run"]:
            with self.subTest(name):
                self.assertTrue(self.answers("replay -", extremes.JUST_INSIDE[name][0]()))


if __name__ == "__main__":
    cli.main()
