"""A real window on a display of its own, worked with real key presses."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "A": "space"}
FIND_WINDOW = ("search", "--onlyvisible", "--name", "^Backstep")
# The graphics drivers are not ours to check. They never free what they take, and the thread
# sanitizer cannot see how Mesa's own threads take turns, so Mesa is asked to start none.
FOR_SANITIZERS = {"ASAN_OPTIONS": "detect_leaks=0", "LP_NUM_THREADS": "0"}


def wait_until(is_true, patience=30):
    deadline = time.monotonic() + patience
    while not is_true():
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        time.sleep(0.02)


class Display:
    def __init__(self, size="1280x720", has_manager=False):
        self.size = size
        self.has_manager = has_manager

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory()
        server = f"Xvfb -displayfd 1 -screen 0 {self.size}x24 -nolisten tcp -noreset"
        self.server = subprocess.Popen(
            [*server.split(), "-fbdir", self.folder.name],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.env = {**os.environ, "DISPLAY": ":" + self.server.stdout.readline().decode().strip()}
        self.env.update(LANG="C.UTF-8", LANGUAGE="en")  # the tests read the window's title
        for name in ("WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            self.env.pop(name, None)
        if self.has_manager:
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            self.manager = subprocess.Popen(["openbox"], env=self.env, **quiet)
            wait_until(lambda: "Openbox" in self.run("wmctrl", "-m"))
        return self

    def __exit__(self, *_):
        if self.has_manager:
            self.manager.terminate()
            self.manager.wait()
        self.server.terminate()
        self.server.communicate()
        self.folder.cleanup()

    def white_share(self):
        pixels = (Path(self.folder.name) / "Xvfb_screen0").read_bytes()
        return pixels.count(b"\xff\xff\xff") * 3 / len(pixels)

    def run(self, *words):
        command = [*map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)


class Game:
    def __init__(self, display, command, cwd, **env):
        self.display = display
        self.process = subprocess.Popen([*map(str, command)], cwd=cwd, env={**display.env, **env})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def title(self):
        return self.display.xdotool(*FIND_WINDOW, "getwindowname")

    def wait_for(self, title, patience=60):
        deadline = time.monotonic() + patience
        while (seen := self.title()) != title:
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise AssertionError(f"the title is {seen!r}, not {title!r}")
            time.sleep(0.02)

    def focus(self, title):
        self.wait_for(title)
        self.display.xdotool(*FIND_WINDOW, "windowfocus", "--sync")

    def press(self, *keys):
        # xdotool spends half of its delay on the press and half on the release.
        self.display.xdotool("key", "--delay", 30, *keys)

    def play(self, moves):
        self.press(*(KEYS[move] for move in moves))

    def quit_from_puzzle(self):
        self.press("Escape", "Up", "space")
        self.wait_for("Backstep")
        self.press("Up", "space")
        return self.process.wait(60)
