#!/usr/bin/python3
"""What the window takes for granted about Link's SVG files. This opens no window."""
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

import harness

SOURCE = Path(__file__).parents[2]
ART = SOURCE / "data/art/link"
SVG = "{http://www.w3.org/2000/svg}"


def read_titles(path):
    return [title.text for title in ElementTree.parse(path).iter(SVG + "title")]


class LinkArt(unittest.TestCase):
    def test_every_file_is_listed_and_needs_no_font(self):
        art = ART.parent
        listed = [file.text for file in ElementTree.parse(art / "art.gresource.xml").iter("file")]
        self.assertCountEqual(listed, [str(path.relative_to(art)) for path in art.rglob("*.svg")])
        for name in listed:
            self.assertIsNone(ElementTree.parse(art / name).find(f".//{SVG}text"), name)

    def test_a_set_has_36_framed_faces_with_different_names(self):
        for path in ART.glob("faces/*.svg"):
            faces = ElementTree.parse(path).findall(SVG + "g")
            names = [face.findtext(SVG + "title") for face in faces]
            self.assertEqual([f.get("id") for f in faces], [f"face-{n}" for n in range(1, 37)])
            self.assertEqual(read_titles(path)[1:], names)
            self.assertEqual(len(set(names)), 36)
            for face in faces:
                frame = face.find(SVG + "rect")
                self.assertEqual((frame.get("width"), frame.get("height")), ("100", "100"))

    def test_a_table_is_three_wide_to_two_high_and_has_a_name(self):
        for path in ART.glob("table/*.svg"):
            page = ElementTree.parse(path).getroot()
            self.assertEqual(float(page.get("width")) / float(page.get("height")), 1.5)
            self.assertEqual(len(read_titles(path)), 1)

    def test_the_command_line_names_faces_as_the_default_set_does(self):
        words = (SOURCE / "src/games/link/words.c").read_text()
        names = re.findall(r'NC_ \("tile", "(.*?)"\)', words)
        self.assertEqual(names, read_titles(ART / "faces/charms.svg")[1:])


if __name__ == "__main__":
    harness.main()
