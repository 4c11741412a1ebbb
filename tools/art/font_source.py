"""Reads a font's pixel grids. docs/developing/fonts.md describes the format."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

_HORN = "\u031b"
_COMMA = "\u0326"
_CEDILLA = "\u0327"
_OGONEK = "\u0328"
_ABOVE = 230  # The combining class of accents that stand over their letter
_DOTLESS = {"i": "\u0131", "j": "\u0237"}
_LATVIAN = "GKLNRklnr"  # Unicode gives these a cedilla, but it is written as a comma


class FontError(ValueError):
    """A mistake in a font's source."""


@dataclass(frozen=True)
class Glyph:
    """The inked pixels of one cell, as (x, y) from the left of row 0. Headroom has y < 0."""

    width: int
    ink: frozenset[tuple[int, int]]

    @property
    def top(self) -> int:
        return min((y for _, y in self.ink), default=0)

    @property
    def bottom(self) -> int:
        return max((y for _, y in self.ink), default=0)

    def joined(self, other: Glyph, right: int, down: int) -> Glyph:
        """With `other` drawn at an offset, in a cell widened to hold both."""
        ink = self.ink | {(x + right, y + down) for x, y in other.ink}
        left = min(0, right)
        width = max(self.width, right + other.width) - left
        return Glyph(width, frozenset((x - left, y) for x, y in ink))

    def centred(self, other: Glyph, down: int) -> Glyph:
        """Joined with `other`, centred. If that is not exact, the narrower one moves right."""
        spare = self.width - other.width
        return self.joined(other, (spare + 1) // 2 if spare > 0 else spare // 2, down)


@dataclass
class Font:
    """Glyphs by character, and the accents and short capitals from which more can be composed."""

    height: int = 0
    headroom: int = 0
    glyphs: dict[str, Glyph] = field(default_factory=dict)
    accents: dict[str, list[Glyph]] = field(default_factory=dict)
    short: dict[str, Glyph] = field(default_factory=dict)

    def add(self, char: str, glyph: Glyph) -> None:
        if char in self.glyphs:
            raise FontError(f"'{char}' is defined twice")
        if glyph.bottom >= self.height:
            raise FontError(f"'{char}' does not fit a height of {self.height}")
        if glyph.top < -self.headroom:
            raise FontError(f"'{char}' does not fit a headroom of {self.headroom}")
        self.glyphs[char] = glyph

    def glyph(self, char: str) -> Glyph:
        if char not in self.glyphs:
            raise FontError(f"'{char}' is not defined yet")
        return self.glyphs[char]


def _accent_variants(font: Font, char: str, mark: str) -> list[Glyph]:
    if mark not in font.accents:
        raise FontError(f"'{char}' needs the accent U+{ord(mark):04X}")
    return font.accents[mark]


def _best_centred(variants: list[Glyph], letter: Glyph) -> Glyph:
    """The first variant that centres exactly on `letter`, if possible without widening it."""
    exact = [a for a in variants if (a.width - letter.width) % 2 == 0]
    narrow = [a for a in exact if a.width <= letter.width]
    return (narrow or exact or variants)[0]


def _accent_offset(accent: Glyph, letter: Glyph) -> int:
    """How far down `accent` goes to stand a row clear of `letter`; negative means up."""
    return letter.top - accent.bottom - 2


def _with_accents_above(font: Font, char: str, base: str, marks: str) -> Glyph:
    ceiling = -font.headroom
    glyph = font.glyph(_DOTLESS.get(base, base) if marks else base)
    if len(marks) > 1:
        glyph = font.short.get(base, glyph)
        if marks in font.accents:
            pair = font.accents[marks][0]
            return glyph.joined(pair, 0, max(ceiling, _accent_offset(pair, glyph)))
    for mark in marks:
        variants = _accent_variants(font, char, mark)
        fitting = [a for a in variants if _accent_offset(a, glyph) >= ceiling]
        accent = _best_centred(fitting or variants, glyph)
        glyph = glyph.centred(accent, max(ceiling, _accent_offset(accent, glyph)))
    return glyph


def _compose(font: Font, char: str) -> Glyph:
    """Put the accents of `char` on its base letter."""
    base, *marks = list(unicodedata.normalize("NFD", char))
    above = "".join(mark for mark in marks if unicodedata.combining(mark) == _ABOVE)
    glyph = _with_accents_above(font, char, base, above)
    letter = font.glyph(base)
    # The horn comes last, so that the other accents centre on the letter without it.
    for mark in sorted((m for m in marks if m not in above), key=lambda m: m == _HORN):
        drawn_as = _COMMA if mark == _CEDILLA and base in _LATVIAN else mark
        accent = _best_centred(_accent_variants(font, char, drawn_as), glyph)
        if mark == _HORN:
            glyph = glyph.joined(accent, letter.width - 1, letter.top - accent.bottom)
        elif mark == _OGONEK:
            glyph = glyph.joined(accent, glyph.width - accent.width, letter.bottom + 1)
        else:
            glyph = glyph.centred(accent, letter.bottom + 1)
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
        grids.append((name, Glyph(len(grid[0]), frozenset(ink))))
    return grids


def _apply(font: Font, words: list[str], rows: list[list[str]]) -> None:
    command, *arguments = words
    numbered = bool(arguments) and arguments[0].isdecimal()
    placed = bool(arguments) and arguments[0].removeprefix("-").isdecimal()
    if command == "glyphs" and placed:
        for name, glyph in _grids(arguments[1:], rows, int(arguments[0])):
            font.add(_char(name), glyph)
    elif command == "short" and placed:
        for name, glyph in _grids(arguments[1:], rows, int(arguments[0])):
            font.short[_char(name)] = glyph
    elif command == "accents":
        for name, glyph in _grids(arguments, rows, 0):
            marks = "".join(_char(word) for word in name.split(","))
            font.accents.setdefault(marks, []).append(glyph)
    elif command == "height" and numbered and not rows:
        font.height = int(arguments[0])
    elif command == "headroom" and numbered and not rows:
        if font.glyphs:
            raise FontError("headroom must come before the first glyph")
        font.headroom = int(arguments[0])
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
