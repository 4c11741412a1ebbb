import os
import re
import struct
import sys
import unittest

from programs import BOARD, ProgramTest, run

NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
}


class ScreenshotTest(ProgramTest):
    def shoot(self, *arguments):
        file = self.folder / "shot.png"
        run("backstep", "--screenshot", file, *arguments, env=NO_DISPLAY, check=True)
        return file.read_bytes()

    def test_it_gives_the_same_picture_every_time_and_saves_no_game(self):
        arguments = ["--board", BOARD, "--size", "801x603", "--data-dir", self.folder / "data"]
        picture = self.shoot(*arguments, "--moves", "DA")
        self.assertEqual(struct.unpack(">II", picture[16:24]), (801, 603))
        self.assertEqual(picture, self.shoot(*arguments, "--moves", "DA"))
        self.assertNotEqual(picture, self.shoot(*arguments, "--moves", "D"))
        self.assertFalse((self.folder / "data").exists())

    def test_every_scene_can_be_reached(self):
        refusal = run("backstep", "--screenshot", "unused.png", "--scene", "nowhere")
        self.assert_refused(refusal, "'nowhere' is not one of")
        names = re.search("one of (.*)", refusal.stderr).group(1).split(", ")
        pictures = {self.shoot("--scene", name, "--seed", 1, "--size", "640x480") for name in names}
        self.assertEqual(len(pictures), len(names))

    def test_bad_options_name_their_fault(self):
        shot = ["--screenshot", self.folder / "shot.png"]
        for arguments, cause in [
            (["--classic", "--level", 3], "excludes"),
            (["--board", BOARD[:-1]], "row 6 has 5 tiles"),
            (["missing.txt"], "there is no file"),
            (["--art", "oil"], "--art: 'oil'"),
            (["--assets", self.folder / "none"], "--assets"),
            (["--moves", "A"], "--screenshot"),
            ([*shot, "--size", "10x10"], "--size"),
            ([*shot, "--moves", "Q"], "move 1 is 'Q'"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(run("backstep", *arguments, env=NO_DISPLAY), cause)
        unwritable = run("backstep", "--screenshot", self.folder / "none" / "shot.png")
        self.assert_refused(unwritable, "cannot write", status=1)

    @unittest.skipUnless(sys.platform == "linux", "other systems always have a display")
    def test_without_a_display_the_game_says_so(self):
        result = run("backstep", "--data-dir", self.folder, env=NO_DISPLAY)
        self.assert_refused(result, "no display", status=1)
