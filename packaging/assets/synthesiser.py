"""A small synthesiser. A wave is samples from -1 to 1, pitches are MIDI notes, and times are seconds."""

import math
from collections.abc import Iterable
from random import Random

from cardsapp.audio.sounds import RATE

Wave = list[float]

# Overtones: frequency as a multiple of the note's, loudness, and how much faster than the note it fades.
_BELL = ((1, 1, 1), (2, 0.3, 1.5), (3.01, 0.14, 2.4), (4.17, 0.09, 3.6), (5.43, 0.04, 5))
_HARP = ((1, 1, 1), (2, 0.45, 1.6), (3, 0.2, 2.4), (4, 0.1, 3.4), (5, 0.04, 4.6))
_WOOD = ((1, 1, 1), (3.9, 0.25, 3), (9.2, 0.05, 6))
_METAL = ((1, 1, 1), (1.47, 0.6, 1.3), (2.76, 0.45, 1.8), (4.1, 0.25, 2.6))
_ECHOES = (0.0437, 0.0593, 0.0711, 0.0899)
_FADED = 6
_HIGHEST = RATE * 0.45


def frequency(note: float) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def _struck(overtones: Iterable[tuple[float, float, float]], note: float, length: float) -> Wave:
    wave = [0.0] * round(length * RATE)
    for multiple, loudness, damping in overtones:
        if frequency(note) * multiple < _HIGHEST:
            step, decay = math.tau * frequency(note) * multiple / RATE, -_FADED * damping / len(wave)
            wave = [
                old + loudness * math.sin(step * at) * math.exp(decay * at) for at, old in enumerate(wave)
            ]
    return eased(wave)


def bell(note: float, length: float = 0.8) -> Wave:
    return _struck(_BELL, note, length)


def harp(note: float, length: float = 0.7) -> Wave:
    return _struck(_HARP, note, length)


def wood(note: float, length: float = 0.1) -> Wave:
    return _struck(_WOOD, note, length)


def metal(note: float, length: float = 0.4) -> Wave:
    return _struck(_METAL, note, length)


def drum(start: float, end: float, length: float) -> Wave:
    """A thump whose pitch falls from `start` to `end`."""
    count, phase, wave = round(length * RATE), 0.0, []
    for at in range(count):
        phase += math.tau * frequency(end + (start - end) * math.exp(-8 * at / count)) / RATE
        wave.append(math.tanh(1.6 * math.sin(phase) * math.exp(-_FADED * at / count)))
    return eased(wave)


def breath(start: float, end: float, length: float, peak: float = 0.4) -> Wave:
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
    return normalised(wave, 1)


def choir(notes: Iterable[float], length: float) -> Wave:
    """A soft chord that swells and ebbs. Each voice is doubled a little out of tune."""
    wave = [0.0] * round(length * RATE)
    for note in notes:
        for pitch, loudness in ((note - 0.04, 1), (note + 0.05, 0.7), (note + 12, 0.22)):
            step = math.tau * frequency(pitch) / RATE
            wave = [old + loudness * math.sin(step * at) for at, old in enumerate(wave)]
    return normalised([sample * math.sin(math.pi * at / len(wave)) ** 2 for at, sample in enumerate(wave)], 1)


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start, its loudness and its wave."""
    whole = [0.0] * max(round(start * RATE) + len(wave) for start, _, wave in parts)
    for start, loudness, wave in parts:
        for at, sample in enumerate(wave, round(start * RATE)):
            whole[at] += loudness * sample
    return whole


def run(waves: Iterable[Wave], gap: float) -> Wave:
    """One after the other, `gap` apart."""
    return mixed(*((index * gap, 1, wave) for index, wave in enumerate(waves)))


def in_hall(wave: Wave, tail: float = 0.4) -> Wave:
    """With echoes that die away over `tail`."""
    dry = wave + [0.0] * round(tail * RATE)
    parts = [(0.0, 1.0, dry)]
    for delay in _ECHOES:
        lag, kept = round(delay * RATE), math.exp(-4 * delay / tail)
        echo = [0.0] * len(dry)
        for at in range(lag, len(dry)):
            echo[at] = kept * (dry[at - lag] + echo[at - lag])
        parts.append((0, 0.14, echo))
    return eased(mixed(*parts))


def looped(wave: Wave, length: float) -> Wave:
    """What sounds past `length` is laid over the beginning, so that the loop has no seam."""
    loop = [0.0] * round(length * RATE)
    for at, sample in enumerate(wave):
        loop[at % len(loop)] += sample
    return loop


def eased(wave: Wave) -> Wave:
    """Starts and ends at silence, or else the speaker would click."""
    rise, fall, last = RATE * 0.002, RATE * 0.02, len(wave) - 1
    return [sample * min(1, at / rise, (last - at) / fall) for at, sample in enumerate(wave)]


def normalised(wave: Wave, peak: float) -> Wave:
    gain = peak / max(map(abs, wave))
    return [sample * gain for sample in wave]
