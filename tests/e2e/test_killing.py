"""Kills the game while it saves. BACKSTEP_KILLS says how many times."""

import os
import random
import re
import time

from programs import ProgramTest, program
from window import FOR_SANITIZERS, Display, Game

KILLS = int(os.environ.get("BACKSTEP_KILLS", 6))
# The goblin is walled in, so that waiting is safe for ever. So is Descent's first chamber.
WALLED_IN = "v.#g../..####/....../....../....../......"
STARTS = {"puzzle": ["--board", WALLED_IN], "descent": ["--descent"]}


def turn_shown(game, at_least=0):
    for _ in range(3000):
        found = re.search(r"turn (\d+)$", game.title())
        if found and int(found.group(1)) >= at_least:
            return int(found.group(1))
        time.sleep(0.02)
    raise AssertionError(f"the title stayed {game.title()!r}")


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
                for _ in range(KILLS // 2 + 1):
                    with self.start(display, mode) as game:
                        game.focus("Backstep")
                        game.press("space")
                        resumed = turn_shown(game)
                        self.assertIn(pressed - resumed, (0, 1))
                        pressed = resumed + chance.randint(1, 3)
                        for turn in range(resumed + 1, pressed):
                            game.press("space")
                            turn_shown(game, turn)
                            time.sleep(0.25)  # a quick player's pace
                        # A save takes a few milliseconds.
                        display.xdotool("key", "--delay", 0, "space")
                        time.sleep(chance.uniform(0, 0.004))
                self.assertEqual(list((self.folder / mode).glob("*.damaged-*")), [])
