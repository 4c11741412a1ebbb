"""Joining files must neither hide a fault nor invent one. scripts/lint runs this."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
CLEAN = [f"int number_{index}() {{ return {index}; }}\n" for index in range(3)]


class TidyTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        shutil.copy(HERE.parents[1] / ".clang-tidy", self.folder)
        (self.folder / "build").mkdir()
        (self.folder / "src").mkdir()

    def lint(self, texts):
        entries = []
        for index, text in enumerate(texts):
            file = self.folder / "src" / f"{index}.cpp"
            file.write_text(text)
            command = f"c++ -std=c++20 -o {index}.o -c src/{index}.cpp"
            entries.append({"directory": str(self.folder), "file": str(file), "command": command})
        (self.folder / "build/compile_commands.json").write_text(json.dumps(entries))
        return subprocess.run(
            [sys.executable, HERE / "tidy.py", os.environ["CLANG_TIDY"], self.folder / "build"],
            env={**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")},
            capture_output=True,
            text=True,
        )

    def assert_blames(self, texts, place):
        run = self.lint(texts)
        self.assertEqual(run.returncode, 1, run.stdout + run.stderr)
        self.assertIn(place, run.stdout)
        self.assertIn(f"1 of {len(texts)} files", run.stdout)

    def test_a_fault_is_blamed_on_its_own_file_every_time(self):
        for index in range(len(CLEAN)):
            texts = [f"{text}// {index}\n" for text in CLEAN]
            texts[index] = "\nint BadName() { return 0; }\n"
            self.assert_blames(texts, f"{index}.cpp:2:")
            self.assert_blames(texts, f"{index}.cpp:2:")

    def test_a_fault_in_a_header_is_found(self):
        (self.folder / "src/bad.hpp").write_text("int BadName();\n")
        self.assert_blames([*CLEAN, '#include "bad.hpp"\n'], "bad.hpp:1:")

    def test_two_files_may_use_one_private_name(self):
        run = self.lint([f"namespace {{ const int rows = 1; }}\n{text}" for text in CLEAN])
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)

    def test_a_use_in_another_file_does_not_excuse_an_unused_name(self):
        (self.folder / "src/spot.hpp").write_text("#pragma once\nnamespace map { struct Spot; }\n")
        unused = '#include "spot.hpp"\nusing map::Spot;\n'
        self.assert_blames([unused, f"{unused}Spot* find();\n"], "0.cpp:2:")


if __name__ == "__main__":
    unittest.main()
