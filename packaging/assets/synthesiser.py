"""A small synthesiser. A wave is samples from -1 to 1, pitches are MIDI notes, and times are seconds."""

import math
from collections.abc import Iterable
from random import Random

import numpy as np
from numpy.typing import NDArray

from cardsapp.audio.sounds import RATE

Wave = NDArray[np.float64]
Overtones = tuple[tuple[float, float, float], ...]
"""Each overtone's frequency as a multiple of the note's, its loudness, and how much faster it fades."""

_BELL = ((1, 1, 1), (2, 0.3, 1.5), (3.01, 0.14, 2.4), (4.17, 0.09, 3.6), (5.43, 0.04, 5))
_HARP = ((1, 1, 1), (2, 0.45, 1.6), (3, 0.2, 2.4), (4, 0.1, 3.4), (5, 0.04, 4.6))
_WOOD = ((1, 1, 1), (3.9, 0.25, 3), (9.2, 0.05, 6))
_METAL = ((1, 1, 1), (1.47, 0.6, 1.3), (2.76, 0.45, 1.8), (4.1, 0.25, 2.6))
_ECHOES = (0.0437, 0.0593, 0.0711, 0.0899)
_FADED = 6
_HIGHEST = RATE * 0.45


def frequency(note: float) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def _times(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def _shares(count: int) -> Wave:
    """How far each sample is through its wave, from 0 to 1."""
    return np.arange(count, dtype=np.float64) / count


def struck(overtones: Overtones, note: float, length: float) -> Wave:
    """A note that is plucked or hit, and dies away over `length`."""
    phase = math.tau * frequency(note) * _times(length)
    wave, decay = np.zeros(len(phase)), -_FADED * _shares(len(phase))
    for multiple, loudness, damping in overtones:
        if frequency(note) * multiple < _HIGHEST:
            wave += loudness * np.sin(phase * multiple) * np.exp(decay * damping)
    return faded_at_ends(wave)


def held(
    harmonics: tuple[float, ...], note: float, length: float, *, rise: float, fall: float, vibrato: float = 0
) -> Wave:
    """A note that is blown or bowed for `length`, and then takes `fall` to end. `vibrato` is in semitones."""
    times = _times(length + fall)
    waver = vibrato * np.sin(math.tau * 4.9 * times) * np.clip((times - 0.25) / 0.6, 0, 1)
    phase = math.tau * np.cumsum(frequency(note) * 2 ** (waver / 12)) / RATE
    swell = np.sin(np.clip(times / rise, 0, 1) * math.pi / 2) ** 2
    ending = np.cos(np.clip((times - length) / fall, 0, 1) * math.pi / 2) ** 2
    level = swell * ending * np.exp(-0.15 * times)
    wave = np.zeros(len(times))
    for multiple, loudness in enumerate(harmonics, 1):
        if frequency(note) * multiple < _HIGHEST:
            # As on a real instrument, the tone is darker where it is quieter.
            wave += loudness * np.sin(phase * multiple) * level ** (0.7 + 0.3 * multiple)
    return wave


def bell(note: float, length: float = 0.8) -> Wave:
    return struck(_BELL, note, length)


def harp(note: float, length: float = 0.7) -> Wave:
    return struck(_HARP, note, length)


def wood(note: float, length: float = 0.1) -> Wave:
    return struck(_WOOD, note, length)


def metal(note: float, length: float = 0.4) -> Wave:
    return struck(_METAL, note, length)


def drum(start: float, end: float, length: float) -> Wave:
    """A thump whose pitch falls from `start` to `end`."""
    shares = _shares(round(length * RATE))
    pitches = frequency(end) * 2 ** ((start - end) * np.exp(-8 * shares) / 12)
    return faded_at_ends(
        np.tanh(1.6 * np.sin(math.tau * np.cumsum(pitches) / RATE) * np.exp(-_FADED * shares))
    )


def noise_sweep(start: float, end: float, length: float, peak: float = 0.4) -> Wave:
    """Noise round a pitch that glides from `start` to `end`, loudest at the share `peak` of its length."""
    chance, count = Random(f"{start} {end}"), round(length * RATE)
    low = band = 0.0
    wave = []
    for at in range(count):
        share = at / count
        tuning = 2 * math.sin(math.pi * frequency(start + (end - start) * share) / RATE)
        low += tuning * band
        band += tuning * (chance.uniform(-1, 1) - low - 0.7 * band)
        wave.append(band * (share / peak if share < peak else (1 - share) / (1 - peak)) ** 2)
    return normalised(np.array(wave), 1)


def choir(notes: Iterable[float], length: float) -> Wave:
    """A soft chord that swells and ebbs. Each voice is doubled a little out of tune."""
    times = _times(length)
    wave = np.zeros(len(times))
    for note in notes:
        for pitch, loudness in ((note - 0.04, 1), (note + 0.05, 0.7), (note + 12, 0.22)):
            wave += loudness * np.sin(math.tau * frequency(pitch) * times)
    return normalised(wave * np.sin(math.pi * _shares(len(wave))) ** 2, 1)


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Mixes parts, each given as its start, its loudness and its wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, loudness, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += loudness * wave
    return whole


def in_sequence(waves: Iterable[Wave], gap: float) -> Wave:
    """One after the other, `gap` apart."""
    return mixed(*((index * gap, 1, wave) for index, wave in enumerate(waves)))


def with_reverb(wave: Wave, tail: float = 0.4) -> Wave:
    """The wave with echoes that die away over `tail`."""
    dry = np.pad(wave, (0, round(tail * RATE)))
    whole = dry.copy()
    for delay in _ECHOES:
        lag, kept = round(delay * RATE), math.exp(-4 * delay / tail)
        for bounce, start in enumerate(range(lag, len(dry), lag), 1):
            whole[start:] += 0.14 * kept**bounce * dry[:-start]
    return faded_at_ends(whole)


def faded_at_ends(wave: Wave) -> Wave:
    """Starts and ends at silence, or else the speaker would click."""
    at = np.arange(len(wave))
    ramp: Wave = np.minimum(at / (RATE * 0.002), at[::-1] / (RATE * 0.02))
    return wave * np.minimum(ramp, 1)


def normalised(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))
