"""Kills the game while it saves. BACKSTEP_KILLS says how many times."""

import os
import random
import re
import signal
import subprocess
import time

from programs import ProgramTest, program
from window import FOR_SANITIZERS, Display, Game

KILLS = int(os.environ.get("BACKSTEP_KILLS", 6))
# The goblin is walled in, so that waiting is safe for ever. So is Descent's first chamber.
WALLED_IN = "v.#g../..####/....../....../....../......"
SAVES = {"puzzle": "game.json", "descent": "descent.json"}
STARTS = {"puzzle": ["--board", WALLED_IN], "descent": ["--descent"]}


def turn_shown(game, at_least=0):
    for _ in range(3000):
        found = re.search(r"turn (\d+)$", game.title())
        if found and int(found.group(1)) >= at_least:
            return int(found.group(1))
        time.sleep(0.02)
    raise AssertionError(f"the title stayed {game.title()!r}")


def stop_during_a_write(game, unfinished, next_turn):
    """Takes turns until the game is caught with a save half written. Returns the last turn."""
    for turn in range(next_turn, next_turn + 200):
        press = subprocess.Popen(["xdotool", "key", "--delay", "0", "space"], env=game.display.env)
        deadline = time.monotonic() + 0.5
        while not unfinished.exists() and time.monotonic() < deadline:
            pass
        game.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, game.process.pid, os.WSTOPPED)
        press.wait()
        if unfinished.exists():
            return turn
        game.process.send_signal(signal.SIGCONT)
        turn_shown(game, turn)  # a busy machine would otherwise take two keys at once
        time.sleep(0.25)
    raise AssertionError("no write was ever caught")


class KillingTest(ProgramTest):
    def start(self, display, mode, *arguments):
        command = [program("backstep"), "--mute", "--seed", 1, "--data-dir", self.folder / mode]
        return Game(display, [*command, *arguments], cwd=self.folder, **FOR_SANITIZERS)

    def begin(self, display, mode):
        with self.start(display, mode, *STARTS[mode]) as game:
            if mode == "descent":
                game.focus("Backstep - Descent")
                game.press("Up", "Up", "Up", "space", "Escape")
            turn_shown(game)
            game.process.terminate()
            game.process.wait()

    def test_it_resumes_at_most_one_turn_back(self):
        chance = random.Random(1)
        with Display() as display:
            for mode in STARTS:
                self.begin(display, mode)
                pressed = 0
                unfinished = self.folder / mode / (SAVES[mode] + ".tmp")
                for _ in range(KILLS // 2 + 1):
                    with self.start(display, mode) as game:
                        game.focus("Backstep")
                        game.press("space")
                        turn = turn_shown(game)
                        self.assertIn(pressed - turn, (0, 1))
                        for _ in range(chance.randint(1, 2)):
                            game.press("space")
                            turn = turn_shown(game, turn + 1)
                            time.sleep(0.25)  # a quick player's pace
                        while unfinished.exists():
                            time.sleep(0.01)
                        pressed = stop_during_a_write(game, unfinished, turn + 1)
                    self.assertTrue(unfinished.exists())
                self.assertEqual(list((self.folder / mode).glob("*.damaged-*")), [])
