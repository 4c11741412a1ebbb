"""The stone room.

All-passes smear the input, then eight delay lines feed one another through a Householder
matrix, losing treble on every trip. The room is dark and returns little above 6 kHz, so it
takes and gives signals at HALF_RATE.
"""

from __future__ import annotations

import math
from operator import add, sub

from sound_dsp import HALF_RATE, Signal, amplitude, samples

DIFFUSERS = (89, 163, 281)
DIFFUSION = 0.6
LINES = (443, 557, 673, 811, 947, 1097, 1259, 1433)
BLOCK = min(LINES)


def reverberation(signal: Signal, seconds: float) -> Signal:
    """The room's answer alone, which falls 60 dB in `seconds` and is that much longer."""
    feed = signal + [0.0] * samples(seconds, HALF_RATE)
    for delay in DIFFUSERS:
        feed = _diffuse(feed, delay)
    return _circulate(feed, seconds)


def _diffuse(signal: Signal, delay: int) -> Signal:
    output: Signal = []
    held = [0.0] * delay
    for start in range(0, len(signal), delay):
        block = signal[start:start + delay]
        leaving = [old - DIFFUSION * new for new, old in zip(block, held)]
        held = [new + DIFFUSION * out for new, out in zip(block, leaving)]
        output += leaving
    return output


def _circulate(feed: Signal, seconds: float) -> Signal:
    """Works a block at a time, since nothing can come back sooner than the shortest line."""
    lines = [[0.0] * (delay + 1) for delay in LINES]
    gains = [amplitude(-60 * delay / (seconds * HALF_RATE)) for delay in LINES]
    # A longer decay stores more energy; this keeps the answer about as loud as the input.
    level = math.sqrt((1 - gains[3] ** 2) / len(LINES)) / gains[3]
    output: Signal = []
    for start in range(0, len(feed), BLOCK):
        block = feed[start:start + BLOCK]
        ends = []
        for line, gain in zip(lines, gains):
            half = gain / 2
            ends.append([(a + b) * half for a, b in zip(line, line[1:len(block) + 1])])
            del line[:len(block)]
        evens = [a + b + c + d for a, b, c, d in zip(*ends[::2])]
        odds = [a + b + c + d for a, b, c, d in zip(*ends[1::2])]
        shared = [x * level - (a + b) * 0.25 for x, a, b in zip(block, evens, odds)]
        for line, end in zip(lines, ends):
            line.extend(map(add, end, shared))
        output.extend(map(sub, evens, odds))
    return output
