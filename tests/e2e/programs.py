"""Finding and running the two programs. ctest sets BACKSTEP_BIN to the folder that holds them."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOARD = ">#...g/....../.g..../....../....#./.g#..."


def program(name):
    return str(Path(os.environ["BACKSTEP_BIN"]) / name)


def run(name, *arguments, **options):
    return subprocess.run(
        [program(name), *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="backstep Σοφία ü ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def assert_refused(self, result, cause, status=2):
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertIn(cause, result.stderr)
