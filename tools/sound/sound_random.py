"""Seeded random numbers that are the same on every platform and version of Python."""

from __future__ import annotations

import zlib


class Random:
    """A 32-bit linear congruential generator, seeded by the text of its labels."""

    def __init__(self, *labels: object) -> None:
        self._state = zlib.crc32("/".join(map(str, labels)).encode("utf-8"))

    def noise(self, count: int) -> list[float]:
        """`count` values spread evenly over [-1, 1)."""
        state = self._state
        values = [
            (state := (state * 1664525 + 1013904223) & 0xFFFFFFFF) / 2147483648.0 - 1.0
            for _ in range(count)
        ]
        self._state = state
        return values

    def signed(self) -> float:
        return self.noise(1)[0]
