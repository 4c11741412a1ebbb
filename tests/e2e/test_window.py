import array
import contextlib
import itertools
import json
import time

from programs import BOARD, ProgramTest, program, run
from window import FIND_WINDOW, FOR_SANITIZERS, Display, Game


def fatal_line(board):
    for length in range(1, 5):
        for line in map("".join, itertools.product("UDLRA", repeat=length)):
            if run("backstep-cli", "play", board, line).stdout == "slain\n":
                return line


def wait_until_saved(file, moves):
    for _ in range(500):
        with contextlib.suppress(FileNotFoundError):
            if json.loads(file.read_text())["moves"] == moves:
                return
        time.sleep(0.02)


class WindowTest(ProgramTest):
    def start(self, display, *arguments, **env):
        link = self.folder / "link"
        if not link.exists():
            link.symlink_to(program("backstep"))
        command = [link, "--data-dir", self.folder / "data", *arguments]
        return Game(display, command, cwd=self.folder, **FOR_SANITIZERS, **env)

    def test_die_once_and_win_three_levels_with_no_sound_device(self):
        listing = run("backstep-cli", "generate", "--classic", "--seed", 5, "--count", 3).stdout
        levels = [line.split("\t") for line in listing.splitlines()]
        arguments = ["--classic", "--seed", 5]
        with Display() as display, self.start(display, *arguments, SDL_AUDIODRIVER="none") as game:
            game.focus("Backstep - Classic 1 - turn 0")
            game.play(fatal_line(levels[0][0]))
            game.wait_for("Backstep - Classic 1 - slain")
            for number, (_, _, win, _) in enumerate(levels, 1):
                game.wait_for(f"Backstep - Classic {number} - turn 0")
                game.play(win)
                game.wait_for(f"Backstep - Classic {number} - won")
            game.wait_for("Backstep - Classic 4 - turn 0")
            self.assertEqual(game.quit_from_puzzle(), 0)

    def test_a_killed_game_continues_where_it_was(self):
        save = self.folder / "data" / "game.json"
        with Display() as display:
            with self.start(display, "--board", BOARD, "--mute") as game:
                game.focus("Backstep - Custom - turn 0")
                game.play("DADA")
                game.wait_for("Backstep - Custom - turn 4")
                wait_until_saved(save, "DADA")
            with self.start(display, "--mute") as game:
                game.focus("Backstep")
                game.play("A")
                game.wait_for("Backstep - Custom - turn 4")
                game.press("z")
                game.wait_for("Backstep - Custom - turn 3")

    def test_no_frame_is_white_after_a_resize(self):
        arguments = ["--board", BOARD, "--mute"]
        for env in ({}, {"SDL_RENDER_DRIVER": "software"}):
            with Display() as display, self.start(display, *arguments, **env) as game:
                game.focus("Backstep - Custom - turn 0")
                whitest = 0
                for width in range(900, 1200, 50):
                    display.xdotool(*FIND_WINDOW, "windowsize", "--sync", width, 700)
                    deadline = time.monotonic() + 0.3
                    while time.monotonic() < deadline:
                        whitest = max(whitest, display.white_share())
                self.assertLess(whitest, 0.02, env)

    def test_the_mix_of_a_fast_fight_is_heard_and_does_not_clip(self):
        recording = self.folder / "mix.raw"
        (self.folder / "data").mkdir()
        settings = '{"version": 1, "music_volume": 10, "sound_volume": 10}'
        (self.folder / "data" / "settings.json").write_text(settings)
        audio = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(recording)}
        with Display() as display, self.start(display, "--board", BOARD, **audio) as game:
            game.focus("Backstep - Custom - turn 0")
            time.sleep(2)
            music_only = recording.stat().st_size // 2
            game.play("DADADUA")
            game.wait_for("Backstep - Custom - won")
            time.sleep(2)
            self.assertEqual(game.quit_from_puzzle(), 0)
        samples = array.array("h", recording.read_bytes())
        music, whole = max(map(abs, samples[:music_only])), max(map(abs, samples))
        self.assertTrue(100 < music < whole / 1.5, (music, whole))
        self.assertLess(whole, 32000)
