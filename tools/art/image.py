"""An RGBA image, and reading and writing it as PNG with Pillow."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Callable

import PIL.Image

Color = tuple[int, int, int, int]
CLEAR: Color = (0, 0, 0, 0)
Blend = Callable[[Color, Color], Color]


@cache
def over(top: Color, bottom: Color) -> Color:
    """`top` over `bottom`, with straight alpha, in integers so that every machine agrees."""
    if top[3] == 255 or bottom[3] == 0:
        return top
    upper, lower = top[3] * 255, bottom[3] * (255 - top[3])
    total = upper + lower
    r, g, b = ((top[i] * upper + bottom[i] * lower + total // 2) // total for i in range(3))
    return (r, g, b, (total + 127) // 255)


@cache
def within(top: Color, bottom: Color) -> Color:
    """Like `over`, but clear pixels stay clear."""
    return over(top, bottom) if bottom[3] else bottom


@cache
def light(top: Color, bottom: Color) -> Color:
    """`bottom` lit by `top`: opaque white triples it, and black leaves it as it is."""
    r, g, b = (min(255, bottom[i] + 2 * bottom[i] * top[i] * top[3] // 255 ** 2) for i in range(3))
    return (r, g, b, bottom[3])


@dataclass
class Image:
    """Pixels in rows from the top left. Images compare equal by size and pixels."""

    width: int
    height: int
    pixels: list[Color]

    @staticmethod
    def blank(width: int, height: int, fill: Color = CLEAR) -> Image:
        return Image(width, height, [fill] * (width * height))

    @staticmethod
    def build(width: int, height: int, color_at: Callable[[int, int], Color]) -> Image:
        return Image(width, height, [color_at(x, y) for y in range(height) for x in range(width)])

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def get(self, x: int, y: int) -> Color:
        """The pixel at (x, y); clear outside the image."""
        return self.pixels[y * self.width + x] if self.contains(x, y) else CLEAR

    def put(self, x: int, y: int, color: Color) -> None:
        """Replace the pixel at (x, y); nothing happens outside the image."""
        if self.contains(x, y):
            self.pixels[y * self.width + x] = color

    def draw(self, source: Image, left: int, top: int, blend: Blend = over) -> None:
        """Blend `source` onto this image, clipped to it."""
        start, end = max(left, 0), min(left + source.width, self.width)
        if start >= end:
            return
        covers = 255 if blend is over else None
        for y in range(max(top, 0), min(top + source.height, self.height)):
            here, there = y * self.width, (y - top) * source.width - left
            self.pixels[here + start:here + end] = [
                new if new[3] == covers else blend(new, old) if new[3] else old
                for new, old in zip(source.pixels[there + start:there + end],
                                    self.pixels[here + start:here + end])]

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


def read_png(path: Path) -> Image:
    """Raises OSError if the file is missing, damaged or not a PNG."""
    try:
        with PIL.Image.open(path, formats=["PNG"]) as file:
            data = file.convert("RGBA").tobytes()
            pixels = list(zip(data[0::4], data[1::4], data[2::4], data[3::4]))
            return Image(file.width, file.height, pixels)
    except (SyntaxError, ValueError) as error:  # Pillow raises these for some damaged chunks
        raise OSError(f"{path}: {error}") from error


def png_matches(path: Path, image: Image) -> bool:
    """Whether the file is a readable PNG with exactly these pixels."""
    try:
        return read_png(path) == image
    except OSError:
        return False


def write_png(path: Path, image: Image) -> None:
    """Save with a palette if the colours fit one, unless the file has these pixels already.

    Versions of Pillow and zlib compress differently, so rewriting would show as a change in git.
    """
    if png_matches(path, image):
        return
    size = (image.width, image.height)
    colors = sorted(set(image.pixels))
    if len(colors) > 256:
        data = bytes(channel for color in image.pixels for channel in color)
        PIL.Image.frombytes("RGBA", size, data).save(path, "PNG", optimize=True)
        return
    index_of = {color: index for index, color in enumerate(colors)}
    file = PIL.Image.frombytes("P", size, bytes(index_of[color] for color in image.pixels))
    file.putpalette(bytes(channel for color in colors for channel in color[:3]))
    file.save(path, "PNG", optimize=True, transparency=bytes(color[3] for color in colors))
