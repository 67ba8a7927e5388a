"""The replays of other Minesweeper programs, and what Recess writes for them."""

import csv

import cli
import replay_writers as write
from replay_writers import EVENTS, LEFT_DOWN, LEFT_UP, MILLISECONDS, RIGHT_DOWN, RIGHT_UP


def click(time, down, x, y):
    return [(time, down, x, y), (time, down + 1, x, y)]


class Replays(cli.Test):
    def export(self, source, format):
        return self.call_for_bytes(f"convert - --to {format}", source, 0)[0]

    def moves(self, source):
        lines = self.export(source, "recess").decode().split("moves:\n")[1].splitlines()
        return " ".join(line.split()[1] for line in lines[:-1])

    def test_every_format_gives_the_same_game(self):
        for name, data in write.SAMPLES.items():
            with self.subTest(name):
                answer = self.answer("replay -", data)
                self.assert_has(answer, status="won", milliseconds=MILLISECONDS, steps=4)
                self.assertIn("x-player: J\ufffdrg\n", self.export(data, "recess").decode())
        self.assertEqual(self.answer("replay -", write.old_mvf(b"0123456789"))["status"], "won")

    def test_real_games(self):
        folder = self.reference("mines/replays")
        lines = [line for line in (folder / "answers.tsv").read_text().splitlines() if line[0] != "#"]
        for game in csv.DictReader(lines, delimiter="\t"):
            with self.subTest(game["file"]):
                data = (folder / game["file"]).read_bytes()
                answer = self.answer("replay -", data)
                early = 10 if "accept either" in game["note"] else 0
                self.assertEqual(answer["milliseconds"], int(game["milliseconds"]) - early)
                self.assertEqual(answer["status"], "won" if game["won"] == "yes" else "lost")
                self.assertEqual(answer["metrics"]["bbbv"], int(game["bbbv"]))
                self.assertEqual(self.answer("replay -", self.export(data, "rawvf")), answer)

    def test_question_marks(self):
        twice = EVENTS[:4] + click(300, RIGHT_DOWN, 24, 8)
        switched = EVENTS[:4] + [(260, 0, 0, 0)] + twice[4:]
        for data in write.avf(twice, marks=True), write.rawvf(switched):
            self.assertEqual(self.moves(data), "o4,3 f1,0 q1,0")
            self.assertEqual(self.moves(self.export(data, "rawvf")), "o4,3 f1,0 q1,0")
        self.assertEqual(self.moves(write.rawvf(twice, "QuestionMarks: On\n")), "o4,3 f1,0 q1,0")
        self.assertEqual(self.moves(write.rawvf(switched, "Marks: On\n")), "o4,3 f1,0 f1,0")

    def test_flags_before_the_start_and_both_buttons(self):
        both = [(1200, LEFT_DOWN, 24, 24), (1200, 9, 24, 24), (1250, LEFT_UP, 24, 24)]
        early = [(0, 8, 24, 8), (0, 8, 8, 24), (0, 10, 72, 56), (0, 10, 72, 56)]
        flagged = write.rmv(2, EVENTS[:2] + EVENTS[-2:], flags=[(1, 0), (0, 1)])
        for data in write.evf(3, early + both + [(1250, RIGHT_UP, 24, 24)]), flagged:
            self.assertEqual(self.moves(data), "f1,0 f0,1 o4,3 c1,1")

    def test_a_loss(self):
        events = EVENTS[:2] + click(500, LEFT_DOWN, 24, 8)
        for data in write.avf(events), write.evf(4, events, won=False), write.rmv(1, events, 15):
            self.assert_has(self.answer("replay -", data), status="lost", milliseconds=500)
        for data in write.evf(4, events), write.rmv(1, events):
            self.assert_refused("replay -", "do not lead to the ending", data)
        self.assert_refused("replay -", "cheat mode", write.mvf(5, events, mode=4))

    def test_a_variant_is_refused_by_name(self):
        self.assert_refused("replay -", "recursive chording (mode 11)", write.evf(4, mode=11))
        self.assert_refused("replay -", "single squares", write.evf(4, extra=b"\x64\0\0"))
        self.assert_refused("replay -", "RMV replay: version 3", write.rmv(3))
        (self.folder / "new.evf").write_bytes(write.evf(5))
        self.assert_refused("replay new.evf", "EVF replay: version 5")

    def test_a_damaged_file_says_where(self):
        for name, end in ("avf", 100), ("evf-3", 80), ("evf-4", 20), ("rmv-2", 120), ("mvf-7", 150):
            path = self.folder / f"cut.{name[:3]}"
            path.write_bytes(write.SAMPLES[name][:end])
            self.assert_refused(f"replay {path.name}", f"{path.name}: byte {end}: the file ends")
        self.assert_refused("replay -", "byte 64: the replay is damaged", write.evf(4, extra=b"\x30"))

    def test_a_lost_byte_does_not_make_another_game(self):
        for year, size in (5, 5), (7, 6):
            data = write.mvf(year)
            at = len(data) - 32 - 7 * size
            self.assert_refused("replay -", "damaged here", data[:at] + data[at + 1 :])

    def test_no_click_of_a_rawvf_replay_is_dropped(self):
        data = write.rawvf()
        for slip in b"1.2S mr (24 24)", b"l.25 mr (24 24)", b"1.25 mr (24 2A)":
            self.assert_refused("replay -", ":21: ", data.replace(b"1.25 mr (24 24)", slip))
        self.assert_refused("replay -", "do not lead", write.rawvf(EVENTS[:4], "Status: won\n"))
        self.assert_refused("replay -", ":25: another game", data * 2)

    def test_our_games_read_back_the_same(self):
        for options in "--size 30x16 --seed 1", "--size 9x9 --mines 30 --deal classic --seed 2":
            played = self.answer(f"autoplay mines {options} --record .")
            record = (self.folder / played["record"]).read_bytes()
            again = self.answer("replay -", self.export(record, "rawvf"))
            for field in "status", "milliseconds", "assisted", "metrics":
                self.assertEqual(again[field], played[field])

            rows = self.answer("convert -", record)["rows"]
            for source in record, played["code"]:
                self.assertEqual(self.answer("convert -", self.export(source, "mbf"))["rows"], rows)

    def test_a_fifteen_solve_reads_back_the_same(self):
        played = self.answer("autoplay fifteen --size 4x3 --seed 1 --record .")
        solve = self.text(f"convert {played['record']} --to solve")
        self.assert_has(self.answer("replay -", solve), status="won", steps=played["steps"])
        self.assert_refused(f"convert {played['record']} --to mbf", "recess, solve")


if __name__ == "__main__":
    cli.main()
