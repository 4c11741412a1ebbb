"""An RGBA image, and just enough of PNG to read and write one."""

from __future__ import annotations

import struct
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

Color = tuple[int, int, int, int]
CLEAR: Color = (0, 0, 0, 0)

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _RGBA = 2, 6  # PNG colour types


class PngError(ValueError):
    """The file is not a PNG that this module reads."""


def over(top: Color, bottom: Color) -> Color:
    """Composite two straight-alpha colours, in integers so that every machine agrees."""
    if top[3] == 255 or bottom[3] == 0:
        return top
    upper, lower = top[3] * 255, bottom[3] * (255 - top[3])
    total = upper + lower
    r, g, b = ((top[i] * upper + bottom[i] * lower + total // 2) // total for i in range(3))
    return (r, g, b, (total + 127) // 255)


@dataclass
class Image:
    """Pixels in rows from the top left. Equal when size and pixels are."""

    width: int
    height: int
    pixels: list[Color]

    @staticmethod
    def blank(width: int, height: int, fill: Color = CLEAR) -> Image:
        return Image(width, height, [fill] * (width * height))

    @staticmethod
    def build(width: int, height: int, at: Callable[[int, int], Color]) -> Image:
        return Image(width, height, [at(x, y) for y in range(height) for x in range(width)])

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def get(self, x: int, y: int) -> Color:
        """The pixel at (x, y); clear outside the image."""
        return self.pixels[y * self.width + x] if self.contains(x, y) else CLEAR

    def put(self, x: int, y: int, color: Color) -> None:
        """Replace the pixel at (x, y); nothing happens outside the image."""
        if self.contains(x, y):
            self.pixels[y * self.width + x] = color

    def draw(self, source: Image, left: int, top: int) -> None:
        """Composite `source` over this image, clipped to it."""
        for index, color in enumerate(source.pixels):
            if color[3]:
                x, y = left + index % source.width, top + index // source.width
                self.put(x, y, over(color, self.get(x, y)))

    def cropped(self, left: int, top: int, width: int, height: int) -> Image:
        return Image.build(width, height, lambda x, y: self.get(left + x, top + y))

    def mirrored(self) -> Image:
        return Image.build(self.width, self.height, lambda x, y: self.get(self.width - 1 - x, y))

    def turned(self) -> Image:
        """A quarter turn clockwise."""
        return Image.build(self.height, self.width, lambda x, y: self.get(y, self.height - 1 - x))

    def scaled(self, factor: int) -> Image:
        return Image.build(self.width * factor, self.height * factor,
                           lambda x, y: self.get(x // factor, y // factor))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def write(path: Path, image: Image) -> None:
    """Save as 8-bit RGBA."""
    rows = bytearray()
    for y in range(image.height):
        rows.append(0)  # no filter: flat pixel art compresses best without one
        for color in image.pixels[y * image.width:(y + 1) * image.width]:
            rows.extend(color)
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, _RGBA, 0, 0, 0)
    path.write_bytes(_SIGNATURE + _chunk(b"IHDR", header)
                     + _chunk(b"IDAT", zlib.compress(bytes(rows), 9)) + _chunk(b"IEND", b""))


def _paeth(left: int, up: int, corner: int) -> int:
    guess = left + up - corner
    return min((left, up, corner), key=lambda value: abs(guess - value))


def _unfilter(kind: int, row: bytearray, above: bytearray, step: int) -> None:
    if kind > 4:
        raise PngError(f"unknown row filter {kind}")
    if kind == 0:
        return
    for i, up in enumerate(above):
        left, corner = (row[i - step], above[i - step]) if i >= step else (0, 0)
        guess = _paeth(left, up, corner) if kind == 4 else (left, up, (left + up) // 2)[kind - 1]
        row[i] = (row[i] + guess) & 255


def _decode(data: bytes) -> Image:
    if not data.startswith(_SIGNATURE):
        raise PngError("not a PNG")
    chunks: dict[bytes, bytes] = {}
    at = len(_SIGNATURE)
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        chunks[kind] = chunks.get(kind, b"") + data[at + 8:at + 8 + length]
        at += length + 12
    width, height, depth, mode, _, _, laced = struct.unpack(">IIBBBBB", chunks.get(b"IHDR", b""))
    if depth != 8 or mode not in (_RGB, _RGBA) or laced:
        raise PngError("only 8-bit RGB or RGBA without interlacing is supported")
    step = 4 if mode == _RGBA else 3
    stride = width * step + 1
    raw = zlib.decompress(chunks.get(b"IDAT", b""))
    if len(raw) != stride * height:
        raise PngError("wrong amount of pixel data")
    pixels: list[Color] = []
    above = bytearray(stride - 1)
    for start in range(0, len(raw), stride):
        row = bytearray(raw[start + 1:start + stride])
        _unfilter(raw[start], row, above, step)
        pixels.extend((row[i], row[i + 1], row[i + 2], row[i + 3] if mode == _RGBA else 255)
                      for i in range(0, len(row), step))
        above = row
    return Image(width, height, pixels)


def read(path: Path) -> Image:
    """Load an 8-bit RGB or RGBA file. Raises PngError or OSError."""
    try:
        return _decode(path.read_bytes())
    except (PngError, struct.error, zlib.error) as error:
        raise PngError(f"{path}: {error}") from error
