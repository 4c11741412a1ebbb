"""Runs clang-tidy on every source file that has changed since it last passed.

    tidy.py CLANG_TIDY BUILD_FOLDER

A file takes many seconds, so passes are remembered outside the checkout, under a hash of the tool,
its settings, the compiler's flags, the file and every header of ours that it includes.

Most of those seconds go on the standard headers, so a folder's files are first read joined into
one. If that fails, from a fault or only because two files use one private name, each half is tried
in turn. Only what a file alone does wrong is reported.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "backstep" / "tidy"
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)
# A use in one file would hide that such a line is unused in another, so they are checked alone too.
SHORT_NAME = re.compile(r"^\s*(using [\w:]+;|namespace \w+ =)", re.MULTILINE)
SHORT_NAME_CHECKS = "--checks=-*,misc-unused-using-decls,misc-unused-alias-decls"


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


def run_joined(tidy: list[str], sources: list[Path]) -> bool:
    """The joined text poses as the first file, and so has its flags and settings."""
    with tempfile.TemporaryDirectory() as folder:
        joined, overlay = Path(folder, "joined.cpp"), Path(folder, "overlay.json")
        joined.write_bytes(b"\n".join(source.read_bytes() for source in sources))
        disguise = {"type": "file", "name": str(sources[0]), "external-contents": str(joined)}
        overlay.write_text(
            json.dumps({"version": 0, "use-external-names": False, "roots": [disguise]}),
            encoding="utf-8",
        )
        command = [*tidy, f"--vfsoverlay={overlay}", str(sources[0])]
        return subprocess.run(command, capture_output=True).returncode == 0


def run_alone(tidy: list[str], source: Path) -> bool:
    run = subprocess.run([*tidy, str(source)], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
    return run.returncode == 0


def clean_among(tidy: list[str], sources: list[Path]) -> list[Path]:
    if len(sources) == 1:
        return sources if run_alone(tidy, sources[0]) else []
    if run_joined(tidy, sources):
        return [
            source
            for source in sources
            if not SHORT_NAME.search(source.read_text(encoding="utf-8"))
            or run_alone([*tidy, SHORT_NAME_CHECKS], source)
        ]
    half = len(sources) // 2
    return clean_among(tidy, sources[:half]) + clean_among(tidy, sources[half:])


def main(tool: str, build: str) -> int:
    version = subprocess.check_output([tool, "--version"], text=True).splitlines()[0]
    entries = json.loads(Path(build, "compile_commands.json").read_text(encoding="utf-8"))
    commands = {
        Path(entry["file"]).resolve(): entry["command"]
        for entry in entries
        if not Path(entry["file"]).resolve().is_relative_to(Path(build).resolve())
    }
    CACHE.mkdir(parents=True, exist_ok=True)
    marks = {source: CACHE / fingerprint(version, source, commands[source]) for source in commands}
    groups: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for source, command in commands.items():
        if not marks[source].exists():
            flags = command.partition(" -o ")[0]
            groups[source.parent, flags].append(source)

    def count_faulty(sources: list[Path]) -> int:
        clean = clean_among([tool, "--quiet", "-p", build], sources)
        for source in clean:
            marks[source].touch()
        return len(sources) - len(clean)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = sum(pool.map(count_faulty, sorted(groups.values(), key=len, reverse=True)))
    print(f"clang-tidy: {faulty} of {len(commands)} files have faults")
    return 0 if commands and faulty == 0 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
