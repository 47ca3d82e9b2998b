"""Composes the sound effects.

All that has a pitch is in D major or its relative minor, so sounds that overlap agree with each other.
"""

import wave
from collections.abc import Callable
from pathlib import Path

from assets.instruments import INSTRUMENTS
from assets.synthesiser import (
    Wave,
    bell,
    choir,
    drum,
    harp,
    in_sequence,
    metal,
    mixed,
    noise_sweep,
    normalised,
    with_reverb,
    wood,
)
from cardsapp.audio.sounds import RATE, Sound


def _chimes(notes: tuple[int, ...], gap: float, length: float = 0.6) -> Wave:
    return in_sequence((bell(note, length) for note in notes), gap)


def _strum(notes: tuple[int, ...], gap: float, length: float = 0.7) -> Wave:
    return in_sequence((harp(note, length) for note in notes), gap)


def _horns(notes: tuple[int, ...], length: float) -> Wave:
    return mixed(*((0, 1, INSTRUMENTS["horn"](note, length)) for note in notes))


def _splinters(notes: tuple[int, ...]) -> Wave:
    return mixed(*((index**1.4 * 0.018, 0.86**index, metal(note, 0.22)) for index, note in enumerate(notes)))


# How loud each effect is at its peak, and how it is made.
_EFFECTS: dict[Sound, tuple[float, Callable[[], Wave]]] = {
    Sound.FOCUS: (0.1, lambda: wood(81, 0.05)),
    Sound.CLICK: (0.25, lambda: mixed((0, 1, wood(74)), (0.03, 0.5, wood(81, 0.12)))),
    Sound.BACK: (0.22, lambda: mixed((0, 0.7, wood(74)), (0.05, 1, wood(69, 0.14)))),
    Sound.REFUSE: (0.3, lambda: in_sequence((wood(55, 0.14), wood(54, 0.2)), 0.1)),
    Sound.DRAW: (0.25, lambda: mixed((0, 1, noise_sweep(90, 105, 0.2, 0.6)), (0.16, 0.25, wood(78, 0.05)))),
    Sound.PLAY: (
        0.45,
        lambda: mixed(
            (0, 0.4, noise_sweep(98, 84, 0.1, 0.7)), (0.06, 1, drum(57, 43, 0.25)), (0.06, 0.4, wood(62))
        ),
    ),
    Sound.FLIP: (
        0.25,
        lambda: mixed((0, 0.6, noise_sweep(94, 104, 0.08)), (0.07, 1, noise_sweep(106, 96, 0.07, 0.1))),
    ),
    Sound.DISCARD: (
        0.28,
        lambda: mixed((0, 1, noise_sweep(100, 76, 0.26, 0.25)), (0.16, 0.5, bell(81, 0.4))),
    ),
    Sound.ATTACK: (0.35, lambda: noise_sweep(72, 100, 0.22, 0.75)),
    Sound.HIT: (
        0.55,
        lambda: mixed(
            (0, 1, drum(62, 42, 0.24)), (0, 0.7, noise_sweep(98, 78, 0.13, 0.04)), (0, 0.15, metal(81, 0.2))
        ),
    ),
    Sound.STRIKE_FIRE: (
        0.55,
        lambda: mixed(
            (0, 0.8, drum(59, 40, 0.2)),
            (0, 1, noise_sweep(84, 62, 0.45, 0.08)),
            *((at, 0.5, noise_sweep(106, 101, 0.014, 0.1)) for at in (0.06, 0.11, 0.19, 0.23, 0.32, 0.41)),
        ),
    ),
    Sound.STRIKE_WATER: (
        0.52,
        lambda: mixed(
            (0, 0.8, drum(40, 57, 0.18)),
            (0, 0.8, noise_sweep(104, 88, 0.36, 0.06)),
            *(
                (0.09 + step * 0.06, 0.35, drum(note - 12, note, 0.09))
                for step, note in enumerate((78, 86, 81, 90, 83))
            ),
        ),
    ),
    Sound.STRIKE_AIR: (
        0.48,
        lambda: mixed(
            (0, 0.5, drum(66, 50, 0.12)),
            (0, 1, in_sequence((noise_sweep(107, 92, 0.1, 0.12) for _ in range(3)), 0.055)),
            (0.1, 0.4, noise_sweep(86, 99, 0.3, 0.3)),
        ),
    ),
    Sound.STRIKE_EARTH: (
        0.6,
        lambda: mixed(
            (0, 1, drum(50, 31, 0.42)),
            (0, 0.7, noise_sweep(72, 48, 0.4, 0.03)),
            *(
                (0.1 + step**1.3 * 0.04, 0.3 * 0.85**step, wood(note, 0.06))
                for step, note in enumerate((57, 62, 54, 59, 50, 55))
            ),
        ),
    ),
    Sound.HEAVY_HIT: (0.45, lambda: with_reverb(drum(45, 28, 0.6), 0.25)),
    Sound.ADVANTAGE: (
        0.34,
        lambda: with_reverb(
            mixed((0, 1, metal(86, 0.3)), (0.06, 0.9, _chimes((90, 93, 98), 0.04, 0.4))), 0.2
        ),
    ),
    Sound.RESISTED: (0.3, lambda: mixed((0, 1, metal(59, 0.14)), (0.07, 0.7, wood(50, 0.16)))),
    Sound.LAST_BLOW: (
        0.62,
        lambda: with_reverb(
            mixed(
                (0, 0.45, noise_sweep(55, 100, 0.76, 0.95)),
                (0, 0.4, choir((50, 57, 62), 0.8)),
                (0.79, 1, drum(52, 26, 0.9)),
                (0.79, 0.4, metal(62, 0.9)),
            )
        ),
    ),
    Sound.HERO_HIT: (
        0.65,
        lambda: with_reverb(mixed((0, 1, drum(55, 35, 0.5)), (0, 0.6, noise_sweep(88, 60, 0.3, 0.03))), 0.3),
    ),
    Sound.HEAL: (
        0.28,
        lambda: with_reverb(
            mixed((0, 0.8, choir((74, 81), 0.6)), (0.05, 0.5, _chimes((81, 86, 90), 0.09, 0.5)))
        ),
    ),
    Sound.SHATTER: (
        0.42,
        lambda: with_reverb(
            mixed(
                (0, 1, noise_sweep(107, 92, 0.3, 0.03)),
                (0, 0.4, _splinters((95, 100, 91, 98, 93, 102, 88, 97))),
            ),
            0.25,
        ),
    ),
    Sound.FUSE: (
        0.4,
        lambda: mixed(
            (0, 0.5, noise_sweep(62, 102, 0.76, 0.92)),
            (0, 0.5, choir((50, 57), 0.78)),
            *(
                (0.7 * (1 - (1 - step / 12) ** 1.5), 0.25 + step / 40, harp(note, 0.16))
                for step, note in enumerate((57, 62, 64, 66, 69, 74, 76, 78, 81, 86, 88, 90))
            ),
        ),
    ),
    Sound.FUSED: (
        0.58,
        lambda: with_reverb(
            mixed(
                (0, 1, drum(57, 33, 0.55)),
                (0, 0.4, noise_sweep(106, 80, 0.4, 0.02)),
                (0, 0.35, _strum((50, 62, 69, 74, 78), 0.008, 1)),
                (0.02, 0.45, choir((62, 69, 74, 78), 0.9)),
                (0.06, 0.25, _chimes((86, 90, 93, 98), 0.05, 0.7)),
            )
        ),
    ),
    Sound.EFFECT: (
        0.34,
        lambda: with_reverb(
            mixed((0, 0.6, noise_sweep(84, 104, 0.25, 0.7)), (0.05, 0.6, _chimes((81, 88, 93), 0.05, 0.45))),
            0.25,
        ),
    ),
    Sound.LEGEND: (
        0.55,
        lambda: with_reverb(
            mixed(
                (0, 0.9, drum(50, 38, 0.5)),
                (0, 0.5, _horns((57, 62), 0.16)),
                (0.2, 0.5, _horns((62, 69, 74), 0.7)),
                (0.2, 0.2, _chimes((86, 93, 98), 0.07)),
            )
        ),
    ),
    Sound.BOSS: (
        0.6,
        lambda: with_reverb(
            mixed(
                (0, 1, in_sequence((drum(47, 35, 0.5), drum(47, 35, 0.5)), 0.22)),
                (0.44, 1, drum(50, 30, 0.9)),
                (0.44, 0.5, metal(47, 1.2)),
                (0.44, 0.55, _horns((35, 47, 54, 59), 0.9)),
            )
        ),
    ),
    Sound.PAIR: (0.3, lambda: with_reverb(_chimes((78, 85), 0.11))),
    Sound.TURN: (
        0.32,
        lambda: with_reverb(mixed((0, 0.7, _strum((50, 57, 62), 0.04)), (0.12, 1, bell(74, 0.9)))),
    ),
    Sound.FATIGUE: (
        0.42,
        lambda: with_reverb(mixed((0, 1, metal(47, 0.9)), (0, 0.5, noise_sweep(74, 52, 0.6, 0.2)))),
    ),
    Sound.VICTORY: (
        0.55,
        lambda: with_reverb(
            mixed(
                (0, 0.6, _strum((62, 66, 69, 74, 69, 74), 0.13)),
                (0.8, 0.5, _strum((50, 57, 66, 74, 78), 0.02, 1.5)),
                (0.8, 0.6, drum(50, 38, 0.5)),
                (0.5, 0.8, choir((62, 69, 74, 78), 1.9)),
                (0.95, 0.25, _chimes((86, 90, 93, 98), 0.1)),
            ),
            0.6,
        ),
    ),
    Sound.DEFEAT: (
        0.42,
        lambda: with_reverb(
            mixed((0, 0.7, _strum((66, 62, 61, 59), 0.3, 1.2)), (0.5, 0.8, choir((47, 54, 62), 1.9))), 0.6
        ),
    ),
    Sound.COIN: (0.25, lambda: mixed((0, 0.7, metal(93, 0.15)), (0.06, 1, metal(98, 0.35)))),
    Sound.LEVEL_UP: (
        0.5,
        lambda: with_reverb(
            mixed((0, 0.6, _chimes((69, 74, 78, 81, 86, 90), 0.08, 1)), (0.15, 0.9, choir((62, 69, 78), 1.3)))
        ),
    ),
    Sound.PACK_OPEN: (
        0.4,
        lambda: with_reverb(
            mixed(
                (
                    0,
                    1,
                    in_sequence((noise_sweep(note, note + 5, 0.05, 0.1) for note in range(88, 103)), 0.022),
                ),
                (0.34, 0.4, _strum((74, 78, 81), 0.04, 0.5)),
            ),
            0.25,
        ),
    ),
    Sound.RARE_REVEAL: (
        0.45,
        lambda: with_reverb(
            mixed(
                (0, 1, choir((69, 74, 76, 81), 1.1)), (0, 0.4, _chimes((81, 86, 88, 93, 90, 98), 0.06, 0.8))
            ),
            0.6,
        ),
    ),
    Sound.UPGRADE: (
        0.42,
        lambda: with_reverb(
            mixed((0, 1, in_sequence((metal(74), metal(81)), 0.17)), (0.34, 0.8, _chimes((86, 90, 93), 0.06)))
        ),
    ),
    Sound.DISMANTLE: (
        0.35,
        lambda: with_reverb(
            mixed(
                (0, 1, noise_sweep(96, 72, 0.5, 0.08)), (0.04, 0.3, _chimes((93, 88, 86, 81, 78), 0.06, 0.3))
            ),
            0.25,
        ),
    ),
    Sound.UNLOCK: (
        0.4,
        lambda: with_reverb(
            mixed(
                (0, 1, in_sequence((wood(64, 0.06), metal(69, 0.12)), 0.09)),
                (0.24, 0.7, _chimes((74, 81, 86), 0.09, 0.8)),
            )
        ),
    ),
}


def effect(sound: Sound) -> Wave:
    peak, compose = _EFFECTS[sound]
    return normalised(compose(), peak)


def write_wave(path: Path, samples: Wave) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes((samples * 32767).round().astype("<i2").tobytes())


def write() -> None:
    """Synthesise resources/sounds/."""
    for sound in Sound:
        write_wave(sound.file, effect(sound))
