#!/usr/bin/env python3
"""Bake each font in tools/art/fonts/ into a PNG and a JSON table in assets/art/fonts/."""

from __future__ import annotations

import argparse
import json
import sys
import unicodedata
from pathlib import Path

import font_source
from font_source import Font, FontError, Glyph
from image import Color, Image, png_matches, write_png

_HERE = Path(__file__).resolve().parent
_ATLAS_WIDTH = 256
_WHITE: Color = (255, 255, 255, 255)


def _composed(font: Font) -> list[tuple[int, int, int]]:
    """(base, mark, letter) for each glyph that Unicode decomposes into a glyph and a mark."""
    triples = []
    for letter in font.glyphs:
        parts = unicodedata.decomposition(letter).split()
        if len(parts) == 2 and not parts[0].startswith("<"):
            base, mark = (int(part, 16) for part in parts)
            if chr(base) in font.glyphs and unicodedata.combining(chr(mark)):
                triples.append((base, mark, ord(letter)))
    return sorted(triples)


def bake(font: Font, image_name: str) -> tuple[Image, str]:
    """The atlas and its table. Cells lie a pixel apart, and identical glyphs share one."""
    cells: dict[Glyph, tuple[int, int]] = {}
    entries = []
    height = font.headroom + font.height
    x = y = 0
    for char, glyph in sorted(font.glyphs.items()):
        if glyph not in cells:
            if x + glyph.width > _ATLAS_WIDTH:
                x, y = 0, y + height + 1
            cells[glyph] = (x, y)
            x += glyph.width + 1
        left, top = cells[glyph]
        entries.append(f'"{ord(char)}":[{left},{top},{glyph.width}]')
    image = Image.blank(_ATLAS_WIDTH, y + height)
    for glyph, (left, top) in cells.items():
        for x, y in glyph.ink:
            image.put(left + x, top + font.headroom + y, _WHITE)
    head = (f'"version":1,"image":{json.dumps(image_name)},'
            f'"size":[{image.width},{image.height}],"height":{height}')
    if font.headroom:
        head += f',"headroom":{font.headroom}'
    glyphs = '"glyphs":{\n' + ",\n".join(entries) + "\n}"
    triples = ",".join(f"\n[{base},{mark},{letter}]" for base, mark, letter in _composed(font))
    return image, "{" + f'{head},{glyphs},"composed":[{triples}\n]' + "}\n"


def _is_current(image_path: Path, image: Image, table: str) -> bool:
    try:
        baked_table = image_path.with_suffix(".json").read_text(encoding="utf-8")
        return baked_table == table and png_matches(image_path, image)
    except (OSError, ValueError):
        return False


def _run(sources: Path, out: Path, check: bool) -> int:
    paths = sorted(sources.glob("*.txt"))
    if not paths:
        raise FontError(f"{sources}: holds no fonts")
    status = 0
    for path in paths:
        image_path = out / f"{path.stem}.png"
        image, table = bake(font_source.read(path), image_path.name)
        if not check:
            out.mkdir(parents=True, exist_ok=True)
            write_png(image_path, image)
            image_path.with_suffix(".json").write_bytes(table.encode())
        elif not _is_current(image_path, image, table):
            print(f"{path.stem}: differs from its source; run font_bake.py", file=sys.stderr)
            status = 1
    return status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing; exit 1 if a baked font differs from its source")
    parser.add_argument("--sources", type=Path, default=_HERE / "fonts", metavar="DIR")
    parser.add_argument("--out", type=Path, default=_HERE.parents[1] / "assets/art/fonts",
                        metavar="DIR")
    arguments = parser.parse_args()
    try:
        return _run(arguments.sources, arguments.out, arguments.check)
    except (FontError, OSError, UnicodeDecodeError) as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
