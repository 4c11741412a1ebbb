"""Finished sounds: effects and tunes, placed in the room and brought to their loudness."""

from __future__ import annotations

import math
from functools import lru_cache

from sound_dsp import (
    HALF_RATE, RATE, Signal, amplitude, decibels, double_rate, fade_in, fade_out, filtered,
    halve_rate, loudness, mix_into, peak, rms, samples, saturated, scaled,
)
from sound_layers import Studio, render_layers
from sound_library import Library
from sound_patch import Effect
from sound_random import Random
from sound_reverb import reverberation
from sound_score import Note, Tune

RUMBLE_HZ = 35.0
EFFECT_FADE_IN_SECONDS = 0.001
EFFECT_FADE_OUT_SHARE = 0.25
UNEVENNESS_DECIBELS = 1.0
OFFBEAT_DECIBELS = -1.5


def render(library: Library, name: str) -> Signal:
    if name in library.tunes:
        return _render_tune(library.tunes[name], Studio(library.instruments, HALF_RATE))
    return _render_effect(library.effects[name], Studio(library.instruments, RATE))


def _render_effect(effect: Effect, studio: Studio) -> Signal:
    count = samples(effect.length, RATE)
    signal = (render_layers(effect.layers, studio) + [0.0] * count)[:count]
    if peak(signal) < 1e-9:
        raise effect.line.error("the effect ends before anything is heard")
    if effect.drive:
        signal = saturated(signal, effect.drive)
    if effect.room:
        echo = double_rate(reverberation(halve_rate(signal), effect.reverb))
        mix_into(signal, echo[:count], 0, effect.room)
    signal = filtered(signal, "highpass", [RUMBLE_HZ], RATE)
    fade_in(signal, samples(EFFECT_FADE_IN_SECONDS, RATE))
    fade_out(signal, round(count * EFFECT_FADE_OUT_SHARE))
    return scaled(signal, amplitude(effect.loudness - loudness(signal)))


def _render_tune(tune: Tune, studio: Studio) -> Signal:
    """One turn of the loop. Whatever rings past the end is added to the beginning.

    Tunes are played at half the sample rate, which halves the cost of every bake and check at
    the price of having nothing above about 9 kHz.
    """
    count = samples(tune.bars * tune.meter * 60 / tune.tempo, HALF_RATE)
    mix = [0.0] * count
    send = [0.0] * count

    @lru_cache(maxsize=None)
    def sound_of(instrument: str, hertz: float, seconds: float) -> Signal:
        return render_layers(studio.instruments[instrument].layers, studio, hertz, seconds)

    for note in tune.notes:
        voice = tune.voices[note.voice]
        start, seconds, gain = _perform(tune, note)
        signal = sound_of(voice.instrument, note.hertz, seconds)
        mix_into(mix, signal, start, gain)
        mix_into(send, signal, start, gain * voice.room)
    sound_of.cache_clear()
    mix_into(mix, reverberation(send, tune.reverb), 0)
    loop = mix[:count]
    for start in range(count, len(mix), count):
        mix_into(loop, mix[start:start + count], 0)
    return double_rate(scaled(loop, amplitude(tune.loudness - decibels(rms(loop)))))


def _perform(tune: Tune, note: Note) -> tuple[int, float, float]:
    """A note's first sample, seconds held and gain, with a player's small unevenness."""
    voice = tune.voices[note.voice]
    beat = 60 / tune.tempo
    late, strong = Random(note.voice, f"{note.start:.3f}", note.rank).noise(2)
    end = note.start + note.beats
    if voice.holds_to_bar:
        end = math.ceil(end / tune.meter - 1e-6) * tune.meter
    start = note.start * beat + voice.loose * abs(late) + voice.roll * note.rank
    accent = OFFBEAT_DECIBELS if abs(note.start - round(note.start)) > 1e-6 else 0.0
    gain = amplitude(voice.gain + note.gain + accent + strong * UNEVENNESS_DECIBELS)
    return samples(start, HALF_RATE), (end - note.start) * beat, gain
