"""Measures the game in a real window beside a blank SDL window, and prints Markdown tables.

    python3 tools/bench/window.py build/release/bin [GAME]

GAME is another copy of the game to measure, such as a packaged one. It needs Linux, Xvfb, openbox
and xdotool. docs/developing/performance.md has the method.
"""

import contextlib
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator

STARTS = 21
WATCH_SECONDS = 10
WIDTH, HEIGHT = 1400, 900
ROOM_COLUMNS = range(700, 900)
FIND_WINDOW = ("search", "--sync", "--onlyvisible", "--name", "^Backstep")


class Screen:
    """An X server whose pixels can be read from a file."""

    def __init__(self, folder: Path, number: str) -> None:
        self.env = {**os.environ, "DISPLAY": f":{number}", "SDL_AUDIODRIVER": "dummy"}
        self.env.pop("WAYLAND_DISPLAY", None)
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def is_lit(self, columns: range = range(WIDTH)) -> bool:
        """Whether anything is drawn in those columns, halfway down."""
        row = len(self.pixels) - 4 * WIDTH * HEIGHT // 2
        return any(self.pixels[row + 4 * columns.start:row + 4 * columns.stop:4])

    def xdotool(self, *arguments: object) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True)


@contextlib.contextmanager
def running(command: list[str], env: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def start_ms(screen: Screen, command: list[str]) -> list[float]:
    """The times until anything shows, and until the title's room does."""
    while screen.is_lit():
        time.sleep(0.01)
    start = time.perf_counter()
    times = []
    with running(command, screen.env) as process:
        for columns in (range(WIDTH), ROOM_COLUMNS):
            while not screen.is_lit(columns):
                if process.poll() is not None:
                    sys.exit(f"{command[0]} ended without drawing")
                time.sleep(0.0005)
            times.append(1000 * (time.perf_counter() - start))
    return times


def cpu_seconds(pid: int) -> float:
    stats = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in stats) / 1e9


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def cpu_percent(screen: Screen, pid: int, keeps_it_drawing: bool = False) -> float:
    time.sleep(2)
    before, start = cpu_seconds(pid), time.perf_counter()
    if keeps_it_drawing:
        # Each movement of the mouse asks for a frame.
        wiggle = "mousemove 100 200 sleep 0.008 mousemove 101 200 sleep 0.008".split()
        screen.xdotool(*wiggle * (60 * WATCH_SECONDS))
    else:
        time.sleep(WATCH_SECONDS)
    return 100 * (cpu_seconds(pid) - before) / (time.perf_counter() - start)


def measure(screen: Screen, command: list[str]) -> list[float]:
    """Memory, and the CPU when idle and when redrawing."""
    with running(command, screen.env) as process:
        idle = cpu_percent(screen, process.pid)
        return [megabytes(process.pid), idle, cpu_percent(screen, process.pid, True)]


def settled_megabytes(screen: Screen, command: list[str]) -> float:
    """The median of three starts, since the driver's own buffers vary by a few megabytes."""
    sizes = []
    for _ in range(3):
        with running(command, screen.env) as process:
            time.sleep(3)
            sizes.append(megabytes(process.pid))
    return statistics.median(sizes)


def minimised_percent(screen: Screen, command: list[str]) -> float:
    with running(["openbox"], screen.env):
        time.sleep(1)  # a window that opens while openbox starts may never be shown
        with running(command, screen.env) as process:
            time.sleep(2)
            screen.xdotool(*FIND_WINDOW, "windowminimize")
            return cpu_percent(screen, process.pid)


def print_table(headings: list[str], rows: dict[str, list[float]]) -> None:
    print(f"\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")
    for name, figures in rows.items():
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} |", flush=True)


def report(screen: Screen, programs: Path, game: str, folder: Path) -> None:
    blank = [str(programs / "backstep-blank-window")]
    title = [game, "--data-dir", str(folder / "data")]
    with_pad = [str(programs / "backstep-bench-game"), "pad", str(folder / "pad")]
    starts = [[start_ms(screen, one) for one in (blank, title)] for _ in range(STARTS)]
    rows: dict[str, list[float]] = {}
    for name, times, command in zip(("Blank window", "Backstep"), zip(*starts), (blank, with_pad)):
        rows[name] = [statistics.median(column) for column in zip(*times)]
        rows[name].append(minimised_percent(screen, command))
    print_table(["Program", "First frame ms", "Room shown ms", "Minimised CPU %"], rows)
    places = {"Blank window": blank, "A level of the Journey": [*title, "--level", "30"],
              "A room of the Castle": [*title, "--room", "7-9"]}
    print_table(["Showing", "Memory MB", "Idle CPU %", "Redrawing CPU %"],
                {name: measure(screen, command) for name, command in places.items()})
    others = [("--room", f"{wing}-9") for wing in range(1, 9)] + [("--catacombs", "5")]
    print_table(["Started with", "Memory MB"],
                {" ".join(one): [settled_megabytes(screen, [*title, *one])] for one in others})


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    programs = Path(sys.argv[1])
    game = sys.argv[2] if len(sys.argv) == 3 else str(programs / "backstep")
    with tempfile.TemporaryDirectory() as name:
        server = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset -nocursor"
        with running([*server.split(), "-fbdir", name], dict(os.environ)) as process:
            assert process.stdout is not None
            number = process.stdout.readline().decode().strip()
            report(Screen(Path(name), number), programs, game, Path(name))


if __name__ == "__main__":
    main()
