"""Writes assets/po/backstep.pot, the template of every message that a player can see.

    extract.py [--check]

The messages are the calls of tr and msg in src/, the words in the tables of Descent and the
Castle, and the Gauntlet's titles. With --check it writes nothing, and exits 1 if the template is
out of date. Either way it refuses a call that leaves one of its message's {arguments} unfilled.
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KEYWORDS = ("tr", "tr_later", "tr_later_in:1c,2", "tr_n:1,2", "tr_in:1c,2", "msg", "msg_n:1,2")
TABLE_FIELDS = {"name", "description", "announcement", "title", "advice", "opening", "closing"}
STRING = r'"(?:[^"\\\n]|\\.)*"'
CALL = re.compile(r'\b(tr|tr_n|tr_in|msg|msg_n)\(\s*(?=")')
HEADER = """\
# The messages of Backstep. tools/text/extract.py writes this file.
# Keep each {argument} and each [button] as it is.
msgid ""
msgstr ""
"Project-Id-Version: Backstep\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def words_in(value: object) -> Iterator[str]:
    """The text for players in any part of a table."""
    if isinstance(value, list):
        for item in value:
            yield from words_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            # The log names a hero's missile. A monster's is only a picture.
            if key in TABLE_FIELDS or (key == "missile" and "skills" in value):
                yield item
            else:
                yield from words_in(item)


def data_messages(root: Path) -> Iterator[tuple[Path, list[str]]]:
    for table in sorted([*root.glob("assets/descent/*.json"), *root.glob("assets/castle/*.json")]):
        yield table, list(words_in(json.loads(table.read_text(encoding="utf-8"))))
    for pack in sorted(root.glob("assets/packs/*.txt")):
        yield pack, re.findall(r"^([^;\n]+) ;", pack.read_text(encoding="utf-8"), re.MULTILINE)


def whole_call(source: str, start: int) -> str:
    """From just after a call's opening bracket to its closing one."""
    depth = 1
    for token in re.compile(STRING + r"|'[()]'|[()]").finditer(source, start):
        depth += {"(": 1, ")": -1}.get(token.group(), 0)
        if depth == 0:
            return source[start:token.start()]
    return source[start:]


def unfilled_arguments(source: str) -> Iterator[str]:
    for call in CALL.finditer(source):
        text = whole_call(source, call.end())
        given = set(re.findall(r'\{\s*"(\w+)",', text))
        given |= {"count"} if call.group(1).endswith("_n") else set()
        wording = re.match(rf"(?:{STRING}[\s,]*)+", text)
        for name in re.findall(r"\{(\w+)\}", wording.group() if wording else ""):
            if name not in given:
                line = source.count("\n", 0, call.start()) + 1
                yield f"{line}: nothing fills {{{name}}}"


def sources_in(root: Path) -> list[Path]:
    return sorted(root.glob("src/**/*.[ch]pp"), key=Path.as_posix)


def make_template(root: Path) -> str:
    # xgettext reads only code, so each table is given to it as a file of calls under its own name.
    with tempfile.TemporaryDirectory() as folder:
        names = [source.relative_to(root).as_posix() for source in sources_in(root)]
        for file, messages in data_messages(root):
            names.append(file.relative_to(root).as_posix())
            calls = Path(folder, names[-1])
            calls.parent.mkdir(parents=True, exist_ok=True)
            literals = (json.dumps(message, ensure_ascii=False) for message in messages)
            calls.write_text("".join(f'tr_in("data", {one});\n' for one in literals), "utf-8")
        command = [
            "xgettext", "--language=C++", "--from-code=UTF-8", "--add-comments=TRANSLATORS",
            "--add-location=file", "--no-wrap", "--output=-", f"--directory={folder}",
            f"--directory={root}", "--keyword", *(f"--keyword={word}" for word in KEYWORDS), *names,
        ]
        template = subprocess.check_output(command, encoding="utf-8")
    entries = template.partition("\n\n")[2]
    # The flags for format strings are guesses, and differ between versions of gettext.
    return HEADER + re.sub(r"^#,.*\n", "", entries, flags=re.MULTILINE)


def messages_in(template: str) -> list[str]:
    """Without the comments, whose layout differs between versions of gettext."""
    return [line for line in template.splitlines() if not line.startswith("#")]


def main(arguments: list[str], root: Path = ROOT) -> int:
    faults = [
        f"{source.relative_to(root)}:{fault}"
        for source in sources_in(root)
        for fault in unfilled_arguments(source.read_text(encoding="utf-8"))
    ]
    file = root / "assets/po/backstep.pot"
    template = make_template(root)
    if arguments != ["--check"]:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(template.encode())
    elif messages_in(file.read_text(encoding="utf-8")) != messages_in(template):
        faults.append("assets/po/backstep.pot is out of date; run tools/text/extract.py")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
