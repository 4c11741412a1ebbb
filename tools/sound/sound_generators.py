"""The raw sound of a layer: oscillators, plucked strings and struck bodies."""

from __future__ import annotations

import cmath
import math
from functools import lru_cache
from itertools import accumulate
from typing import Sequence

from sound_dsp import (
    USABLE_BAND, Signal, amplitude, dying_away, fade_in, glide_through, line_through, mix_into,
    multiplied, samples,
)
from sound_patch import Pluck, Strike, Tone
from sound_random import Random

TABLE_SIZE = 4096
HIGHEST_PLUCKED_HZ = 8000.0
DAMPING_REFERENCE_HZ = 2000.0
CONTROL_RATE = 1000
VIBRATO_ONSET_SECONDS = 0.6


def wander(speed: float, seconds: float, count: int, random: Random) -> Signal:
    """`count` values of a random line in [-1, 1] that turns about `speed` times a second."""
    return line_through(random.noise(2 + int(speed * seconds)), count)


def tone(spec: Tone, pitches: Sequence[float], count: int, rate: int, random: Random) -> Signal:
    """Reads one cycle from a table, leaving out the partials that would alias."""
    steps = glide_through([pitch * TABLE_SIZE / rate for pitch in pitches], count)
    widest_cents = spec.vibrato[0] + spec.drift[0]
    if widest_cents:
        steps = multiplied(steps, _bend(spec, count, rate, random))
    highest = max(pitches) * math.pow(2.0, widest_cents / 1200)
    table, slopes = _cycle(spec.partials[:int(USABLE_BAND * rate / highest)])
    return [
        table[(index := int(phase) % TABLE_SIZE)] + slopes[index] * (phase % 1.0)
        for phase in accumulate(steps)
    ]


def _bend(spec: Tone, count: int, rate: int, random: Random) -> Signal:
    """Frequency ratios. Vibrato grows over the start of the note, as a player's does."""
    seconds = count / rate
    points = 2 + count * CONTROL_RATE // rate
    depth, speed = spec.vibrato
    vibrato = [depth * math.sin(math.tau * speed * i / CONTROL_RATE) for i in range(points)]
    fade_in(vibrato, round(VIBRATO_ONSET_SECONDS * CONTROL_RATE))
    drift = wander(spec.drift[1], seconds, points, random)
    ratios = [math.pow(2.0, (v + d * spec.drift[0]) / 1200) for v, d in zip(vibrato, drift)]
    return line_through(ratios, count)


@lru_cache(maxsize=None)
def _cycle(partials: tuple[float, ...]) -> tuple[Signal, Signal]:
    """One cycle, and the slope after each sample. Staggered phases keep the peak low."""
    table = [0.0] * TABLE_SIZE
    for k, level in enumerate(partials, start=1):
        step, phase = math.tau * k / TABLE_SIZE, math.pi * k * (k - 1) / len(partials)
        mix_into(table, [math.sin(step * i + phase) for i in range(TABLE_SIZE)], 0, level)
    return table, [after - before for before, after in zip(table, table[1:] + table[:1])]


def pluck(spec: Pluck, pitch: float, count: int, rate: int, random: Random) -> Signal:
    """A Karplus-Strong string: one period circulates through a delay and a one-pole low-pass.

    A whole number of samples would put high notes out of tune, so an all-pass supplies the
    fraction that the delay and the low-pass leave. The loop's gain must stay below one, so a
    high note with heavy damping dies sooner than `ring` asks.
    """
    omega = math.tau * pitch / rate
    pole = _damping_pole(spec.damping / pitch, rate)
    response = (1 - pole) / (1 - pole * cmath.exp(-1j * omega))
    feedback = min(amplitude(-60 / (spec.ring * pitch)) / abs(response), 0.9999) * (1 - pole)
    delay = (math.tau + cmath.phase(response)) / omega
    whole = max(int(delay - 0.5), 1)
    fraction = delay - whole
    tuning = math.sin((1 - fraction) * omega / 2) / math.sin((1 + fraction) * omega / 2)

    string = _first_period(spec, pitch, rate, random)
    overhang = string[whole:]
    del string[whole:]
    low = tuned = 0.0
    while len(string) < count:
        start = len(string)
        for value in string[-whole:]:
            before, low = low, feedback * value + pole * low
            tuned = tuning * (low - tuned) + before
            string.append(tuned)
        if overhang:
            mix_into(string, overhang[:whole], start)
            del overhang[:whole]
    return string[:count]


def _damping_pole(loss: float, rate: int) -> float:
    """The pole of the low-pass that loses `loss` dB at the reference frequency."""
    excess = amplitude(2 * loss) - 1
    if excess <= 0:
        return 0.0
    middle = 1 + (1 - math.cos(math.tau * DAMPING_REFERENCE_HZ / rate)) / excess
    return min(middle - math.sqrt(middle * middle - 1), 0.95)


def _first_period(spec: Pluck, pitch: float, rate: int, random: Random) -> Signal:
    """Harmonics of a string pulled aside at `position`, each a little uneven."""
    length = math.ceil(rate / pitch)
    period = [0.0] * length
    for k in range(1, max(int(HIGHEST_PLUCKED_HZ / pitch), 1) + 1):
        level = math.sin(math.pi * k * spec.position) / math.pow(k, spec.tilt)
        step = math.tau * k * pitch / rate
        harmonic = [math.sin(step * i) for i in range(length)]
        mix_into(period, harmonic, 0, level * (1 + 0.2 * random.signed()))
    return period


def strike(spec: Strike, pitch: float, count: int, rate: int) -> Signal:
    body = [0.0] * count
    for ratio, level, ring in zip(spec.ratios, spec.levels, spec.rings):
        if pitch * ratio < USABLE_BAND * rate:
            step = math.tau * pitch * ratio / rate
            gains = dying_away(ring, min(count, samples(2 * ring, rate)), rate)
            mix_into(body, [g * math.sin(step * i) for i, g in enumerate(gains)], 0, level)
    return body
