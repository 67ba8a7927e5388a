import json
import select
import subprocess

import cli

BOARDS = "fifteen 3x2\n1 2 3\n4 0 5\nfifteen 2x2\n0 1\n3 2\n"


def ways_to_save(text):
    yield text.rstrip("\n").encode()
    yield text.upper().encode()
    yield text.replace("\n", "\r\n").encode("utf-8-sig")
    yield text.replace("\n", "\r").encode()
    yield text.replace("\n", " \n\n").encode()
    yield ("Énigmes de décembre\n\n" + text).encode()


class Input(cli.Test):
    def assert_reads_however_saved(self, words, text):
        expected = self.text(f"{words} --json", text).lower()
        for data in ways_to_save(text):
            with self.subTest(data[:60]):
                self.assertEqual(self.text(f"{words} --json", data).lower(), expected)

    def test_boards_read_however_they_were_saved(self):
        self.assert_reads_however_saved("solve fifteen -", BOARDS)
        self.assert_reads_however_saved("solve fifteen -", "1 2 3\n4 0 5\n")
        self.assert_reads_however_saved("hint link -", "AB#A\nB...\n")
        self.assert_reads_however_saved("hint mines -", "mines 3x2 mines=1\n01f\n01.\n")
        for game in cli.GAMES:
            self.assert_reads_however_saved("convert -", self.text(f"deal {game} --seed 1"))

    def test_other_formats_read_however_they_were_saved(self):
        code = self.answer("deal link --seed 1")["code"]
        for text in [code, "5x5:3,4,mfa2f220", "2x2:0,1,3,2", "0 1/3 2", "08 08 00 01 07 00"]:
            self.assert_reads_however_saved("convert -", text + "\n")

    def test_each_board_is_answered_before_the_next_is_sent(self):
        for words in ["solve fifteen", "hint fifteen", "convert"]:
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
            with subprocess.Popen(cli.command(f"{words} - --json"), **pipes) as process:
                for end in ["\n", "\r\n", "\r"]:
                    process.stdin.write("fifteen 2x2\n1 2\n0 3\n".replace("\n", end).encode())
                    self.assertTrue(select.select([process.stdout], [], [], cli.TIMEOUT)[0])
                    self.assertTrue(json.loads(process.stdout.readline()))
            self.assertEqual(process.returncode, 0)

    def test_a_long_stream_keeps_its_line_numbers(self):
        text = (BOARDS * 3000 + "fifteen 2x2\n1 2 3\n").replace("\n", "\r\n")
        output, errors = self.call("convert - --json", text, 2)
        self.assertEqual(output.count("\n"), 6000)
        self.assertIn("standard input:18002: ", errors)

    def test_faults_name_the_file_and_the_line(self):
        (self.folder / "puzzle.txt").write_text("1 2 3 4\n5 6 7 8\n9 10 11 12 13\n")
        for words in ["solve fifteen", "convert", "replay"]:
            cause = "puzzle.txt:3: this row has 5 tiles, but the rows above have 4"
            self.assert_refused(f"{words} puzzle.txt", cause)

    def test_input_with_no_board(self):
        for words in ["solve fifteen -", "hint mines -", "hint link -", "convert -", "replay -"]:
            for text in ["", "\n\n", "Dear Ann, how are you?\n"]:
                self.assert_refused(words, "no board", text)

    def test_only_utf8_is_read(self):
        for text in BOARDS, "1 2 3\n4 0 5\n":
            advice = ": this is not UTF-8 text; save the file as UTF-8"
            self.assert_refused("solve fifteen -", ":2" + advice, ("\nÉté\n" + text).encode("latin-1"))
            for encoding in "utf-16", "utf-16-le", "utf-16-be":
                self.assert_refused("solve fifteen -", ":1" + advice, text.encode(encoding))

    def test_files_as_people_share_them(self):
        folder = cli.SOURCE / "tests/cli/inputs"
        for case in map(json.loads, (folder / "expected.jsonl").read_text().splitlines()):
            words = f"{case['command']} {folder / case['file']}"
            with self.subTest(case["file"]):
                if case["answers"] is None:
                    self.assertRegex(self.call(words, "", 2)[1], case["refusal"])
                    continue
                answers = self.answers(words)
                self.assertEqual(len(answers), len(case["answers"]))
                for answer, expected in zip(answers, case["answers"]):
                    self.assert_has(answer, **expected)

    def test_the_answer_for_a_save_says_that_it_is_for_its_start(self):
        save = self.answer("autoplay fifteen --size 3x3 --seed 7 --record .")["record"]
        for words in "solve", "hint":
            self.assertIn("at its start", self.call(f"{words} fifteen {save}", "", 0)[1])

    def test_titles_that_resemble_a_format(self):
        rows = "1 2 3\n4 0 6\n7 5 8\n"
        titles = ["# FIFTEEN-13307-AB", "Puzzle 3x3 #1", "Fifteen 3x3 #1", "Recess 1", "Recess 2026"]
        for title in titles:
            for board in rows, "fifteen 3x3\n" + rows:
                with self.subTest(title + board):
                    self.assertEqual(self.answer("solve fifteen -", f"{title}\n{board}")["length"], 2)
                    self.assertEqual(self.answer("convert -", f"{title}\n{board}")["rows"][0], "1 2 3")

        for title in ["Easy", "Board 4x2 #1", "# FIFTEEN-13307-AB"]:
            self.assertTrue(self.answer("solve link -", f"{title}\nAB#A\nB...\n")["solvable"])
        self.assertTrue(self.answer("solve mines -", "Puzzle 3x2 #3\n..*\n..*\n")["solvable"])

    def test_titles_between_boards(self):
        board = "link 6x1\nAABBCC\n"
        for title in ["LEVEL 2", "No. 22", "Second"]:
            self.assertEqual(len(self.answers("solve link -", f"{board}{title}\n{board}")), 2)
        for row in ["DDEEFF", "D D E E F F"]:
            self.assertIn("belongs to no board", self.call("solve link -", f"{board}{row}\n", 2)[1])

    def test_a_list_of_codes(self):
        codes = [deal["code"] for deal in self.answers("deal fifteen --size 3x3 --count 3")]
        text = "Three for you\n" + "".join(f"{code}\n" for code in codes)
        self.assertEqual([deal["code"] for deal in self.answers("convert -", text)], codes)
        self.assertEqual(len(self.answers("solve fifteen -", text)), 3)
        self.assert_refused("convert -", "input:5: ", text + "FIFTEEN-13307-AC\n")
        self.assert_refused("convert -", "too many", f"{codes[0]}\n" * 1001)

    def test_the_named_game_has_first_claim_on_rows(self):
        for rows in ["1 2 3 4\n1 2 3 4\n", "1,1,2,2,3,3,4,4\n"]:
            self.assertTrue(self.answer("solve link -", rows)["solvable"])

    def test_a_position_in_a_table(self):
        table = "id\ttiles\tbest\n7\t1 2 3 4 0 6 7 5 8\t2\n8\t1 2 3 4 5 6 7 0 8\t1\n"
        for text in table, table.replace("\t", ","), table.replace("\t", "; "):
            self.assertEqual([a["length"] for a in self.answers("solve fifteen -", text)], [2, 1])

    def test_a_damaged_header_is_no_title(self):
        for header in "lnk 4x2 shift=down", "My board: link 4x2 shift=down", "shift=down":
            self.assert_refused("solve link -", ":1: this line", f"{header}\nABBA\nCDDC\n")
        for rows in "1 2 0\n3 4 5\n6 7 8\n", "1 2 0 3 4 5 6 7 8\n":
            self.assert_refused("solve fifteen -", ":1: ", f"fiften 3x3 goal=gap-first\n{rows}")

    def test_empty_fields_are_not_squeezed_out(self):
        for rows, line in ("A,B,,\n,,B,A\n", 2), ("A,,B,A\nB,,C,C\n", 1), ("A,B,B,A\nC,,,C\n", 2):
            for text in rows, rows.replace(",", "\t"):
                self.assert_refused("solve link -", f":{line}: this row has an empty field", text)
        for text in ",A,B,,\n,B,A,,\n", "AB\n\tBA\n", "A,\tB\nB,\tA\n":
            self.assertEqual(self.answer("convert -", text)["rows"], ["AB", "BA"])

    def test_boards_parted_by_a_blank_line_are_not_joined(self):
        boards = {"link": "ABBA\nCDDC\n", "mines": "*....\n.....\n", "fifteen": "1 2 3\n4 0 5\n"}
        for game, rows in boards.items():
            for words in f"solve {game} -", "convert -":
                self.assert_refused(words, ":4: another board may begin here", f"{rows}\n{rows}")
        self.assertEqual(len(self.answer("convert -", "AB#\nCD#\n\nAB#\nCD#\n")["rows"]), 4)

    def test_a_size_beside_a_position_is_read_or_refused(self):
        tiles = "1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12"
        for text in f"8x2 {tiles}", f"8x2,{tiles}", f"8x2,7,{tiles},2":
            self.assertEqual(len(self.answer("convert -", text)["rows"]), 2)
        for title in "8x2", "Size: 5x5":
            self.assert_refused("convert -", ":1: this line is neither", f"{title}\n{tiles}\n")
        for title in "4x4", "From 3x3 to 5x5", "4x4 12 March 2026":
            self.assertEqual(len(self.answer("convert -", f"{title}\n{tiles}\n")["rows"]), 4)
        rows = self.answer("convert -", "[[1, 2], [3, 4], [5, 6], [0, 7]]")["rows"]
        self.assertEqual(rows, ["1 2", "3 4", "5 6", "0 7"])

    def test_a_table_row_that_lost_its_position(self):
        table = "name,position\nA,1 2 3 4 5 6 7 0 8\n{}\nC,1 2 3 4 5 6 7 0 8\n"
        self.assert_refused("solve fifteen -", ":3: this line", table.format("B,#REF!"))
        self.assertEqual(len(self.answers("solve fifteen -", table.format("Harder ones,"))), 2)

    def test_a_solution_is_played_or_refused(self):
        for scramble in "Scramble: 1 2 3/4 0 6/7 5 8\n", "1 2 3\n4 0 6\n7 5 8\n":
            for solution in "UL", "> UL", "Solution UL", "Solution: UL (2 moves)":
                self.assertEqual(self.answer("replay -", scramble + solution)["status"], "won")
            self.assert_refused("replay -", "“K” is not a solution", scramble + "UDULK")
        one_line = "Scramble: 1 2 3/4 0 6/7 5 8 Solution: UL"
        self.assertEqual(self.answer("replay -", one_line)["status"], "won")

    def test_every_item_of_a_line_is_read_or_refused(self):
        links = "https://example.org/?b=53&m=g09 and https://example.org/?b=53&m=g08."
        self.assertEqual(len(self.answers("convert -", links)), 2)
        self.assert_refused("convert -", ":1: ", "FIFTEEN-13307-AB or FIFTEN-12203-BR")

    def test_no_game_of_a_save_goes_unread(self):
        save = self.answer("autoplay fifteen --size 3x3 --seed 7 --record .")["record"]
        self.assert_refused("replay -", "another game", (self.folder / save).read_text() * 2)
        tatham = (cli.SOURCE / "tests/cli/inputs/tatham-fifteen.sav").read_text()
        self.assert_refused("replay -", "ends before", tatham.replace("POS:1:1", "POS:1:2"))

    def test_rows_from_forums_and_drawn_tables(self):
        for text in [
            "> 1 2 3\n> 4 0 6\n> 7 5 8\n",
            "> > fifteen 3x3\n> > 1 2 3\n> > 4 0 6\n> > 7 5 8\n",
            "| 1 | 2 | 3 |\n|---|---|---|\n| 4 | 0 | 6 |\n| 7 | 5 | 8 |\n",
            "+---+---+---+\n".join(["", "| 1 | 2 | 3 |\n", "| 4 | 0 | 6 |\n", "| 7 | 5 | 8 |\n", ""]),
            "1 2 3 4 0 6 7 5 8 (2 moves)",
            "1 2 3 4 0 6 7 5 8 # 2 moves",
        ]:
            with self.subTest(text):
                self.assertEqual(self.answer("solve fifteen -", text)["length"], 2)

    def test_a_board_of_another_game(self):
        self.assert_refused("solve link -", ":1: this board is for “fifteen”, not “link”", BOARDS)


if __name__ == "__main__":
    cli.main()
