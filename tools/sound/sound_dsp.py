"""Signals as lists of floats: mixing, curves, filters and levels.

The inner loops are comprehensions and `map`s over slices, which CPython runs several times
faster than indexed loops.
"""

from __future__ import annotations

import math
from itertools import accumulate, islice, repeat
from operator import mul
from typing import Literal, Sequence

Signal = list[float]
FilterKind = Literal["lowpass", "highpass", "band"]

RATE = 44100
HALF_RATE = RATE // 2
USABLE_BAND = 0.4  # of the sample rate: partials and cutoffs stay below it
SWEEP_BLOCK = 16
LOUDNESS_HOP = RATE // 100
LOUDNESS_HOPS = 10


def samples(seconds: float, rate: int) -> int:
    return round(seconds * rate)


def amplitude(level: float) -> float:
    return math.pow(10.0, level / 20)


def decibels(ratio: float) -> float:
    return 20 * math.log10(max(ratio, 1e-10))


def peak(signal: Signal) -> float:
    return max(max(signal, default=0.0), -min(signal, default=0.0))


def rms(signal: Signal) -> float:
    return math.sqrt(sum(map(mul, signal, signal)) / max(len(signal), 1))


def loudness(signal: Signal) -> float:
    """The RMS in dBFS of the loudest 100 ms, ignoring bass that small speakers cannot play."""
    heard = filtered(signal, "highpass", [150.0], RATE)
    hops = (heard[i:i + LOUDNESS_HOP] for i in range(0, len(heard), LOUDNESS_HOP))
    energies = [sum(map(mul, hop, hop)) for hop in hops]
    loudest = max(sum(energies[i:i + LOUDNESS_HOPS]) for i in range(len(energies)))
    return decibels(math.sqrt(loudest / (LOUDNESS_HOP * LOUDNESS_HOPS)))


def scaled(signal: Signal, gain: float) -> Signal:
    return [value * gain for value in signal]


def multiplied(signal: Signal, gains: Signal) -> Signal:
    return list(map(mul, signal, gains))


def mix_into(target: Signal, source: Signal, start: int, gain: float = 1.0) -> None:
    """Adds `source` to `target`, which grows if it must."""
    end = start + len(source)
    target.extend(repeat(0.0, end - len(target)))
    target[start:end] = [old + new * gain for old, new in zip(target[start:end], source)]


def fade_in(signal: Signal, count: int) -> None:
    step = math.pi / max(count, 1)
    signal[:count] = [v * (0.5 - 0.5 * math.cos(i * step)) for i, v in enumerate(signal[:count])]


def fade_out(signal: Signal, count: int) -> None:
    signal.reverse()
    fade_in(signal, count)
    signal.reverse()


def dying_away(seconds: float, count: int, rate: int) -> Signal:
    """Gains that fall from 1 by 60 dB every `seconds`."""
    return list(accumulate(repeat(amplitude(-60 / (seconds * rate)), count - 1), mul, initial=1.0))


def line_through(points: Sequence[float], count: int) -> Signal:
    """`count` values along straight lines through evenly spaced points."""
    if len(points) == 1:
        return [points[0]] * count
    values: Signal = []
    for index, (first, last) in enumerate(zip(points, points[1:]), start=1):
        span = count * index // (len(points) - 1) - len(values)
        slope = (last - first) / max(span, 1)
        values += [first + slope * i for i in range(span)]
    return values


def glide_through(frequencies: Sequence[float], count: int) -> Signal:
    """Like `line_through`, but straight in pitch."""
    if len(frequencies) == 1:
        return [frequencies[0]] * count
    return list(map(math.exp, line_through([math.log(f) for f in frequencies], count)))


def saturated(signal: Signal, drive: float) -> Signal:
    """Rounds off the peaks, more for a greater `drive`. The result peaks just below 1."""
    gain = drive / peak(signal)
    return [math.tanh(value * gain) for value in signal]


def halve_rate(signal: Signal) -> Signal:
    """Smooths gently, which is enough for feeding the reverberation."""
    taps = zip(*(signal[offset::2] for offset in range(5)))
    return [(a + e + 4.0 * (b + d) + 6.0 * c) * 0.0625 for a, b, c, d, e in taps]


def double_rate(signal: Signal) -> Signal:
    """Six-point Lagrange interpolation. The ends wrap round, so a loop stays seamless."""
    padded = signal[-2:] + signal + signal[:3]
    taps = zip(*(islice(padded, offset, None) for offset in range(6)))
    doubled = [0.0] * (2 * len(signal))
    doubled[::2] = signal
    doubled[1::2] = [
        (150.0 * (c + d) - 25.0 * (b + e) + 3.0 * (a + f)) / 256.0 for a, b, c, d, e, f in taps
    ]
    return doubled


def filtered(
    signal: Signal, kind: FilterKind, cutoffs: Sequence[float], rate: int, q: float = 0.7
) -> Signal:
    """A 12 dB/octave filter whose cutoff glides through `cutoffs`.

    This is a state-variable filter with trapezoidal integrators, which stays stable however
    fast the cutoff moves. The high-pass output is what the other two leave of the input.
    """
    block = SWEEP_BLOCK if len(cutoffs) > 1 else max(len(signal), 1)
    output: Signal = []
    emit = output.append
    band_state = low_state = 0.0
    damping = 1 / q
    is_low, is_band = kind == "lowpass", kind == "band"
    for index, cutoff in enumerate(glide_through(cutoffs, -(-len(signal) // block))):
        gain = math.tan(math.pi * min(cutoff / rate, USABLE_BAND))
        scale = 1 / (1 + gain * (gain + damping))
        for value in signal[index * block:(index + 1) * block]:
            band = (band_state + gain * (value - low_state)) * scale
            low = low_state + gain * band
            band_state = band + band - band_state
            low_state = low + low - low_state
            emit(low if is_low else band * damping if is_band else value - band * damping - low)
    return output
