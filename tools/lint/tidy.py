"""Runs clang-tidy on every source file that has changed since it last passed.

    tidy.py CLANG_TIDY BUILD_FOLDER

A file takes many seconds, so passes are remembered outside the checkout, under a hash of the tool,
its settings, the compiler's flags, the file and every header of ours that it includes.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "backstep" / "tidy"
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)


def with_headers(source: Path) -> set[Path]:
    found = {source}
    waiting = [source]
    while waiting:
        for name in INCLUDE.findall(waiting.pop().read_text(encoding="utf-8")):
            for folder in ("include", "src", "tests", "tools"):
                header = ROOT / folder / name
                if header.is_file() and header not in found:
                    found.add(header)
                    waiting.append(header)
    return found


def fingerprint(version: str, source: Path, command: str) -> str:
    digest = hashlib.sha256((version + command.replace(str(ROOT), "")).encode())
    settings = {folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)}
    for file in sorted(with_headers(source) | settings):
        if file.exists():
            digest.update(file.read_bytes())
    return digest.hexdigest()


def main(tool: str, build: str) -> int:
    version = subprocess.check_output([tool, "--version"], text=True).splitlines()[0]
    entries = json.loads(Path(build, "compile_commands.json").read_text(encoding="utf-8"))
    commands = {
        Path(entry["file"]).resolve(): entry["command"]
        for entry in entries
        if not Path(entry["file"]).resolve().is_relative_to(Path(build).resolve())
    }
    CACHE.mkdir(parents=True, exist_ok=True)

    def passes(source: Path) -> bool:
        mark = CACHE / fingerprint(version, source, commands[source])
        if not mark.exists():
            run = subprocess.run(
                [tool, "--quiet", "-p", build, str(source)], capture_output=True, text=True
            )
            if run.returncode != 0:
                print(run.stdout or run.stderr, flush=True)
                return False
            mark.touch()
        return True

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, commands))
    print(f"clang-tidy: {results.count(False)} of {len(results)} files have faults")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
