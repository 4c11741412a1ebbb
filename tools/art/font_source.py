"""Reads a font's pixel grids. docs/fonts.md describes the format."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

_CEDILLA = "\u0327"
_DOTLESS = {"i": "\u0131"}


class FontError(ValueError):
    """A mistake in a font's source."""


@dataclass(frozen=True)
class Glyph:
    """The inked pixels of one cell, as (x, y) from its top left."""

    width: int
    ink: frozenset[tuple[int, int]]

    @property
    def top(self) -> int:
        return min((y for _, y in self.ink), default=0)

    @property
    def bottom(self) -> int:
        return max((y for _, y in self.ink), default=0)

    def placed(self, width: int, down: int) -> Glyph:
        """Centred in a cell of `width`, and moved down."""
        right = (width - self.width + 1) // 2
        return Glyph(width, frozenset((x + right, y + down) for x, y in self.ink))


@dataclass
class Font:
    """Glyphs by character, and the accents from which more can be composed."""

    height: int = 0
    glyphs: dict[str, Glyph] = field(default_factory=dict)
    accents: dict[str, list[Glyph]] = field(default_factory=dict)

    def add(self, char: str, glyph: Glyph) -> None:
        if char in self.glyphs:
            raise FontError(f"'{char}' is defined twice")
        if glyph.bottom >= self.height:
            raise FontError(f"'{char}' does not fit a height of {self.height}")
        self.glyphs[char] = glyph

    def glyph(self, char: str) -> Glyph:
        if char not in self.glyphs:
            raise FontError(f"'{char}' is not defined yet")
        return self.glyphs[char]


def _compose(font: Font, char: str) -> Glyph:
    """Stack the accents of `char`, a row apart where the cell has room, on its base letter."""
    base, *marks = list(unicodedata.normalize("NFD", char))
    glyph = font.glyph(_DOTLESS.get(base, base))
    for mark in marks:
        if mark not in font.accents:
            raise FontError(f"'{char}' needs the accent U+{ord(mark):04X}")
        drawings = font.accents[mark]
        accent = next((a for a in drawings if (a.width - glyph.width) % 2 == 0), drawings[0])
        down = glyph.bottom + 1 if mark == _CEDILLA else max(0, glyph.top - accent.bottom - 2)
        width = max(glyph.width, accent.width)
        glyph = Glyph(width, glyph.placed(width, 0).ink | accent.placed(width, down).ink)
    return glyph


def _char(word: str) -> str:
    if re.fullmatch(r"U\+[0-9A-F]{4}", word):
        return chr(int(word[2:], 16))
    if len(word) != 1:
        raise FontError(f"'{word}' is neither one character nor U+XXXX")
    return word


def _grids(names: list[str], rows: list[list[str]], top: int) -> list[tuple[str, Glyph]]:
    if not rows or any(len(row) != len(names) for row in rows):
        raise FontError(f"expected {len(names)} grids side by side")
    grids = []
    for name, grid in zip(names, zip(*rows)):
        if any(len(row) != len(grid[0]) or row.strip("#.") for row in grid):
            raise FontError(f"'{name}' is not a rectangle of # and .")
        ink = ((x, y) for y, row in enumerate(grid, top) for x, c in enumerate(row) if c == "#")
        grids.append((_char(name), Glyph(len(grid[0]), frozenset(ink))))
    return grids


def _apply(font: Font, words: list[str], rows: list[list[str]]) -> None:
    command, *arguments = words
    numbered = bool(arguments) and arguments[0].isdecimal()
    if command == "glyphs" and numbered:
        for char, glyph in _grids(arguments[1:], rows, int(arguments[0])):
            font.add(char, glyph)
    elif command == "accents":
        for char, glyph in _grids(arguments, rows, 0):
            font.accents.setdefault(char, []).append(glyph)
    elif command == "height" and numbered and not rows:
        font.height = int(arguments[0])
    elif command == "alias" and all(len(pair) == 2 for pair in arguments) and not rows:
        for pair in arguments:
            font.add(pair[0], font.glyph(pair[1]))
    elif command == "compose" and not rows:
        for char in "".join(arguments):
            font.add(char, _compose(font, char))
    else:
        raise FontError(f"cannot read '{' '.join(words)}'")


def read(path: Path) -> Font:
    """Load a source file. Raises FontError, naming the file and line, or OSError."""
    blocks: list[tuple[int, list[str], list[list[str]]]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if blocks and line.startswith(("#", ".")):
            blocks[-1][2].append(line.split())
        elif line.strip() and not line.startswith("//"):
            blocks.append((number, line.split(), []))
    font = Font()
    for number, words, rows in blocks:
        try:
            _apply(font, words, rows)
        except FontError as error:
            raise FontError(f"{path}:{number}: {error}") from error
    if "\ufffd" not in font.glyphs:
        raise FontError(f"{path}: needs U+FFFD, which stands in for missing glyphs")
    return font
