import contextlib
import io
import json
import tempfile
import unittest
from pathlib import Path

import extract


class ExtractTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write("src/a.cpp", 'tr("One " "two"); tr_n("{count} ox", "{count} oxen", n);')

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def run_tool(self, *arguments):
        with contextlib.redirect_stderr(io.StringIO()) as errors:
            return extract.main(list(arguments), self.root), errors.getvalue()

    def test_it_finds_calls_tables_and_titles(self):
        monster = {"id": "imp", "name": "ïmp", "attacks": [{"name": "nip", "missile": "spark"}]}
        self.write("assets/descent/monsters.json", json.dumps({"monsters": [monster]}))
        self.write("assets/packs/gauntlet.txt", "; A note ; here\n\nFirst ; Par 3\n....../\n")
        self.assertEqual(self.run_tool(), (0, ""))
        lines = (self.root / "assets/po/backstep.pot").read_text(encoding="utf-8").splitlines()
        self.assertEqual(
            [line.split(" ", 1)[1] for line in lines if line.startswith("msgid")],
            ['""', '"One two"', '"{count} ox"', '"{count} oxen"', '"ïmp"', '"nip"', '"First"'],
        )

    def test_the_check_fails_once_a_message_changes(self):
        self.run_tool()
        self.assertEqual(self.run_tool("--check"), (0, ""))
        self.write("src/b.cpp", 'msg("Three");')
        self.assertIn("out of date", self.run_tool("--check")[1])

    def test_an_argument_that_nothing_fills_is_refused(self):
        self.write("src/b.cpp", '\ntr("{a} and {b} (:", {{"a", f(")")}}); g({{"b", 1}});')
        status, errors = self.run_tool()
        self.assertEqual(status, 1)
        self.assertRegex(errors, r"^src.b.cpp:2: nothing fills \{b\}\n$")
