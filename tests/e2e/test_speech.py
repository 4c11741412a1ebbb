"""The game in a real window, speaking through a real speech-dispatcher."""

from listener import Listener
from programs import BOARD, ProgramTest, program
from window import FOR_SANITIZERS, Display, Game


class SpeechTest(ProgramTest):
    def start(self, display, listener, *arguments):
        command = [program("backstep"), "--data-dir", self.folder, "--mute", *arguments]
        return Game(display, command, self.folder, **listener.env, **FOR_SANITIZERS)

    def test_a_puzzle_is_told_and_the_game_outlives_the_voice(self):
        title = "It's $(touch hacked) <b>"
        with Display() as display, Listener() as listener:
            with self.start(display, listener, "--board", f"{title}\n{BOARD}") as game:
                game.focus("Backstep - Custom - turn 0")
                game.press("F2")
                listener.wait_for(f"en: Speech is on. F2 turns it off. Puzzle. {title}. Turns, 0.")
                game.play("D")
                listener.wait_for("en: Goblin B3 to A3. Goblin B6 to B5. Goblin F1 to E1. "
                                  "You are on A2, facing down. Goblin below you.")
                listener.stop()
                game.play("ADA")
                game.wait_for("Backstep - Custom - turn 4")
        self.assertFalse((self.folder / "hacked").exists())

    def test_another_language_has_its_own_words_and_voice(self):
        with Display() as display, Listener() as listener:
            with self.start(display, listener, "--speak", "--language", "ru"):
                listener.wait_for("ru: ")
                listener.wait_for("Замок")
