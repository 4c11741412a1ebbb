"""Checks translations against the template, the tables and the fonts.

Without a file it checks all in assets/po. It prints each fault, and exits 1 if there is any.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polib

ROOT = Path(__file__).resolve().parents[2]
ARGUMENT = re.compile(r"\{(\w+)(?::(\w+))?\}")
BUTTON = re.compile(r"\[[\w.]+\]")
# The game draws a button only at the start of a word.
BURIED_BUTTON = re.compile(r"[^ \n]\[[\w.]+\]")
PIECES = ("Pillar", "Barrel", "Pit", "Goblin", "Wolf", "Armoured", "Slinger", "Imp", "King")
UNTRANSLATED = "it is not translated, or is marked fuzzy"
NEVER_IN_HEADINGS = set("★←→−")

Key = tuple[str, str]


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt or "", entry.msgid


def texts_of(entry: polib.POEntry) -> list[str]:
    plurals = entry.msgstr_plural
    return [plurals[form] for form in range(len(plurals))] if entry.msgid_plural else [entry.msgstr]


def names_for_arguments(template: polib.POFile) -> dict[str, set[Key]]:
    """The names that may fill each argument that has forms."""

    def table(name: str) -> Any:
        return json.loads((ROOT / f"assets/descent/{name}.json").read_text("utf-8"))[name]

    def names(*tables: str) -> set[Key]:
        return {("data", record["name"]) for name in tables for record in table(name)}

    def inner_names(value: Any) -> Iterator[str]:
        if isinstance(value, dict):
            yield from (attack["name"] for attack in value.get("attacks", []))
            value = list(value.values())
        if isinstance(value, list):
            for item in value:
                yield from inner_names(item)

    means = names("skills", "items") | {key_of(one) for one in template if one.msgctxt == "means"}
    means |= {("data", name) for name in inner_names(table("monsters"))}
    means |= {("data", record["missile"]) for record in table("classes") if "missile" in record}
    foes = names("monsters", "hazards")
    return {"monster": foes, "attacker": foes, "target": foes, "means": means,
            "class": names("classes"), "piece": {("", name) for name in PIECES}}


def faults_in_text(text: str, english: polib.POEntry, glyphs: set[str]) -> Iterator[str]:
    source = english.msgid + english.msgid_plural
    wanted = {name for name, _ in ARGUMENT.findall(source)}
    given = {name for name, _ in ARGUMENT.findall(text)}
    optional = {"count"} if english.msgid_plural else set()
    if not text:
        yield UNTRANSLATED
        return
    if given - optional != wanted - optional or re.search("[{}]", ARGUMENT.sub("", text)):
        yield f"its arguments should be {sorted(wanted)}"
    if set(BUTTON.findall(text)) != set(BUTTON.findall(source)) or BURIED_BUTTON.search(text):
        yield "it should have the English's buttons, each at the start of a word"
    if missing := set(text) - glyphs - {"\n"}:
        yield f"a font lacks {sorted(missing)}"


def glyphs_of(font: str) -> set[str]:
    manifest = json.loads((ROOT / f"assets/art/fonts/{font}.json").read_text("utf-8"))
    return {chr(int(code)) for code in manifest["glyphs"]}


def faults_in(file: Path, template: polib.POFile) -> Iterator[str]:
    glyphs = glyphs_of("text") & (glyphs_of("heading") | NEVER_IN_HEADINGS)
    catalogue = polib.pofile(str(file))
    entries = {key_of(one): one for one in catalogue if not one.obsolete and not one.fuzzy}
    plurals = re.search(r"nplurals=(\d+)", catalogue.metadata.get("Plural-Forms", ""))
    forms_asked: set[tuple[str, str]] = set()
    for english in template:
        texts = texts_of(entries[key_of(english)]) if key_of(english) in entries else [""]
        if english.msgid_plural and (not plurals or len(texts) != int(plurals[1])):
            yield f"{english.msgid!r}: it needs as many forms as Plural-Forms says"
        for text in texts:
            for fault in faults_in_text(text, english, glyphs):
                yield f"{english.msgid!r}: {fault}"
            forms_asked |= {(name, form.lower()) for name, form in ARGUMENT.findall(text) if form}

    names = names_for_arguments(template)
    for argument, form in sorted(forms_asked):
        if argument not in names:
            yield f"{{{argument}}} has no forms"
        for key in sorted(names.get(argument, set()) & entries.keys()):
            if f"|{form}=" not in entries[key].msgstr:
                yield f"{key[1]!r}: it may fill {{{argument}:{form}}}, but lacks that form"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE.po")
    parser.add_argument("--unfinished", action="store_true",
                        help="pass over the messages that are not translated yet")
    options = parser.parse_args()
    files = options.files or sorted(ROOT.glob("assets/po/*.po"))
    for file in files:
        if not file.is_file():
            parser.error(f"there is no file {file}")
    template = polib.pofile(str(ROOT / "assets/po/backstep.pot"))
    faults = [f"{file.name}: {fault}" for file in files for fault in faults_in(file, template)]
    faults = [one for one in faults if not (options.unfinished and one.endswith(UNTRANSLATED))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
