"""The instruments of the music. Each plays a MIDI note that is written to last so many seconds."""

from collections.abc import Callable

from assets.synthesiser import Overtones, Wave, harp, held, struck

Instrument = Callable[[int, float], Wave]

_GUITAR: Overtones = ((1, 1, 1), (2, 0.6, 1.3), (3, 0.42, 1.8), (4, 0.16, 2.4), (5, 0.12, 3.2), (7, 0.06, 5))
_PIANO: Overtones = ((1, 0.6, 1), (1.0007, 0.4, 2.2), (2.001, 0.36, 1.7), (3.004, 0.12, 2.8), (4.01, 0.05, 4))
_CELESTA: Overtones = ((1, 1, 1), (2, 0.1, 2), (4, 0.12, 6))
_MARIMBA: Overtones = ((1, 1, 1), (4, 0.3, 4), (10, 0.04, 10))
_KETTLEDRUM: Overtones = ((1, 0.7, 1), (1.5, 0.35, 1.8), (2, 0.3, 2.6), (3, 0.14, 7), (4, 0.08, 14))
_STRINGS = (1, 0.45, 0.28, 0.14, 0.08, 0.04)


def _ring(note: int, at_middle_c: float) -> float:
    """Low strings and bars ring for longer than high ones."""
    return float(at_middle_c * 2 ** ((60 - note) / 36))


def _strings(note: int, length: float) -> Wave:
    """Three players, slightly out of tune with each other."""
    low, middle, high = (held(_STRINGS, note + off, length, rise=1.1, fall=0.9) for off in (-0.06, 0, 0.05))
    return 0.22 * (low + high) + 0.6 * middle


INSTRUMENTS: dict[str, Instrument] = {
    "harp": lambda note, _: harp(note, _ring(note, 4)),
    "guitar": lambda note, length: struck(_GUITAR, note, _ring(note, 2.4) + length),
    "piano": lambda note, length: 1.2 * struck(_PIANO, note, _ring(note, 3) + 2 * length),
    "celesta": lambda note, length: struck(_CELESTA, note, _ring(note, 3.5) + length),
    "marimba": lambda note, _: 1.3 * struck(_MARIMBA, note, _ring(note, 1.7)),
    "flute": lambda note, length: (
        0.45 * held((1, 0.22, 0.09, 0.02), note, length * 0.94, rise=0.09, fall=0.2, vibrato=0.1)
    ),
    "clarinet": lambda note, length: (
        0.48 * held((1, 0.05, 0.42, 0.04, 0.15, 0.02, 0.04), note, length * 0.94, rise=0.06, fall=0.16)
    ),
    "horn": lambda note, length: (
        0.48 * held((1, 0.7, 0.4, 0.2, 0.09, 0.04), note, length * 0.94, rise=0.13, fall=0.26, vibrato=0.03)
    ),
    "strings": _strings,
    "bass": lambda note, length: held((1, 0.5, 0.16, 0.05), note, length * 0.92, rise=0.05, fall=0.35),
    "drum": lambda note, _: 1.25 * struck(_KETTLEDRUM, note, 2.2),
}
