import os
import subprocess
from pathlib import Path

from programs import BOARD, ROOT, ProgramTest


def output(*command):
    return subprocess.check_output([*map(str, command)], encoding="utf-8")


class InstallTest(ProgramTest):
    def test_an_outside_project_finds_the_installed_rules_even_after_they_move(self):
        build = Path(os.environ["BACKSTEP_BIN"]).parent
        output("cmake", "--install", build, "--prefix", self.folder / "first")
        prefix = (self.folder / "first").rename(self.folder / "moved")
        self.assertEqual(output(prefix / "bin/backstep-cli", "solve", BOARD), "7\tDADADUA\n")

        outside = self.folder / "outside"
        source = ROOT / "tests/packages/consumer"
        output("cmake", "-S", source, "-B", outside, f"-DCMAKE_PREFIX_PATH={prefix}")
        output("cmake", "--build", outside)
        self.assertEqual(output(outside / "consumer"), "par 7 wins\n")
