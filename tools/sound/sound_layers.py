"""Turns a stack of layers into a signal: one note of an instrument, or a dry effect."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Mapping, Sequence

import sound_generators as generators
from sound_dsp import (
    USABLE_BAND, FilterKind, Signal, amplitude, dying_away, fade_in, fade_out, filtered,
    line_through, mix_into, multiplied, peak, samples,
)
from sound_patch import Curve, Envelope, Instrument, Layer, Noise, Pluck, Strike, Tone
from sound_random import Random
from sound_source import LOWEST_HZ

SCATTER_OCTAVES = 0.5
SCATTER_DECIBELS = 6.0


@dataclass(frozen=True)
class Studio:
    """The instruments at hand, and the sample rate to work at."""

    instruments: Mapping[str, Instrument]
    rate: int


def render_layers(
    layers: Sequence[Layer], studio: Studio, note: float = 0.0, held: float = 0.0
) -> Signal:
    """Mixes layers, each with its peak at its gain. `note` is in hertz and `held` in seconds.

    Randomness depends only on a layer's kind and seed and the note, so that editing or moving
    one layer leaves the others as they were.
    """
    mix: Signal = []
    for layer in layers:
        random = Random(layer.line.words[0], layer.seed, round(note))
        repeat = layer.repeat
        for index in range(repeat.count):
            early, sharp, soft = (repeat.scatter * value for value in random.noise(3))
            detune = math.pow(2.0, sharp * SCATTER_OCTAVES)
            signal = _render_once(layer, studio, note, held, detune, random)
            height = peak(signal)
            if height < 1e-9:
                raise layer.line.error("the layer is silent")
            start = layer.at + repeat.every * (index + early / 2 if index else 0)
            fade = repeat.fade * index / max(repeat.count - 1, 1)
            gain = amplitude(layer.gain - fade - abs(soft) * SCATTER_DECIBELS)
            mix_into(mix, signal, samples(start, studio.rate), gain / height)
    return mix


def _render_once(
    layer: Layer, studio: Studio, note: float, held: float, detune: float, random: Random
) -> Signal:
    highest = USABLE_BAND * studio.rate

    def hertz(curve: Curve) -> list[float]:
        return [min(max(point.hertz(note) * detune, LOWEST_HZ), highest) for point in curve]

    seconds = layer.length or held + layer.envelope.release
    signal = _generate(layer, studio, hertz(layer.pitch), seconds, random)
    filters: list[tuple[FilterKind, Curve, float]] = [
        ("band", layer.band, layer.q),
        ("highpass", layer.highpass, 0.7),
        ("lowpass", layer.lowpass, 0.7),
    ]
    for kind, curve, q in filters:
        if curve:
            signal = filtered(signal, kind, hertz(curve), studio.rate, q)
    signal = _shaped(signal, layer.envelope, studio.rate, random)
    return signal[::-1] if layer.reverse else signal


def _generate(
    layer: Layer, studio: Studio, pitches: list[float], seconds: float, random: Random
) -> Signal:
    spec, count = layer.generator, samples(seconds, studio.rate)
    if isinstance(spec, Tone):
        return generators.tone(spec, pitches, count, studio.rate, random)
    if isinstance(spec, Noise):
        return random.noise(count)
    if isinstance(spec, Pluck):
        return generators.pluck(spec, pitches[0], count, studio.rate, random)
    if isinstance(spec, Strike):
        return generators.strike(spec, pitches[0], count, studio.rate)
    return render_layers(studio.instruments[spec.instrument].layers, studio, pitches[0], seconds)


def _shaped(signal: Signal, envelope: Envelope, rate: int, random: Random) -> Signal:
    count = len(signal)
    if envelope.decay:
        signal = multiplied(signal, dying_away(envelope.decay, count, rate))
    if envelope.shape:
        signal = multiplied(signal, line_through(envelope.shape, count))
    depth, speed = envelope.flutter
    if depth:
        wander = generators.wander(speed, count / rate, count, random)
        signal = [value * (1.0 + depth * change) for value, change in zip(signal, wander)]
    fade_in(signal, samples(envelope.attack, rate))
    fade_out(signal, samples(envelope.release, rate))
    return signal
