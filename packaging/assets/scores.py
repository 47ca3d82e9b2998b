"""Reads scores.toml, which explains its notation, and turns a score into the notes to play."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

import cattrs
from attrs import frozen

from cardsapp.audio.sounds import MusicTheme

# The pitch class of each letter in D major.
SCALE = {"c": 1, "d": 2, "e": 4, "f": 6, "g": 7, "a": 9, "b": 11}

_LOWEST_ROOT = 45
_LOWEST_BASS = 38
_LOWEST_STRING = 55
_DRUM_STROKES = {"X": 0.42, "x": 0.22}


@frozen
class Phrase:
    chords: str
    melody: str = ""


@frozen
class Section:
    phrase: str
    pattern: str
    lead: str | None = None
    octave: int = 0
    strings: bool = False
    drum: str = ""


@frozen
class Score:
    tempo: int
    beats: int
    accompaniment: str
    form: tuple[Section, ...]
    phrases: dict[str, Phrase]

    @property
    def length(self) -> int:
        """The length in beats."""
        return self.beats * sum(len(self.phrases[section.phrase].chords.split()) for section in self.form)


@frozen
class PlayedNote:
    """`start` and `length` are in beats. `pan` runs from -1 on the left to 1 on the right."""

    instrument: str
    pitch: int
    start: float
    length: float
    loudness: float
    pan: float = 0


def read_scores() -> dict[MusicTheme, Score]:
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return cattrs.structure(tomllib.loads(text), dict[MusicTheme, Score])


def triad(letter: str) -> list[int]:
    """The pitch classes of the root, the third and the fifth."""
    letters = list(SCALE)
    return [SCALE[letters[(letters.index(letter) + step) % len(letters)]] for step in (0, 2, 4)]


def melody_bars(phrase: Phrase, beats: int) -> Iterator[list[tuple[int, float, float]]]:
    """The notes of each bar: pitch, start within the bar, and length."""
    for bar in phrase.melody.split("|"):
        notes, at = [], 0.0
        for word in bar.split():
            name, _, written = word.partition(":")
            length = float(written or 1)
            if name != "r":
                notes.append((SCALE[name[0]] + 12 * (int(name[1]) + 1), at, length))
            at += length
        if at != beats:
            raise ValueError(f"The bar “{bar.strip()}” has {at} beats instead of {beats}.")
        yield notes


def notes_of(score: Score) -> Iterator[PlayedNote]:
    start = 0
    for section in score.form:
        phrase = score.phrases[section.phrase]
        starts = range(start, start + len(phrase.chords.split()) * score.beats, score.beats)
        for bar_start, letter in zip(starts, phrase.chords.split(), strict=True):
            yield from _harmony(score, section, triad(letter), bar_start)
        if section.lead:
            for bar_start, bar in zip(starts, melody_bars(phrase, score.beats), strict=True):
                for pitch, at, length in bar:
                    loudness = 0.86 if at else 1
                    yield PlayedNote(
                        section.lead, pitch + 12 * section.octave, bar_start + at, length, loudness, 0.12
                    )
        start = starts.stop


def _harmony(score: Score, section: Section, chord: list[int], start: int) -> Iterator[PlayedNote]:
    root, third, fifth = chord
    bass = _from(_LOWEST_BASS, root)
    yield PlayedNote("bass", bass, start, score.beats, 0.15)
    open_chord = [_from(_LOWEST_ROOT, root)]
    for pitch_class in (fifth, root, third, fifth, root):
        open_chord.append(_from(open_chord[-1], pitch_class))
    for at, length, sign in _steps(section.pattern, score.beats):
        pitch, pan = open_chord[int(sign)], -0.45 + 0.12 * int(sign)
        yield PlayedNote(score.accompaniment, pitch, start + at, length, 0.36 if at else 0.44, pan)
    for at, length, sign in _steps(section.drum, score.beats):
        yield PlayedNote("drum", bass, start + at, length, _DRUM_STROKES[sign])
    if section.strings:
        # Every chord is voiced within the same octave, so that the voices move by small steps.
        for pitch, pan in zip(
            sorted(_from(_LOWEST_STRING, each) for each in chord), (0.6, 0, -0.6), strict=True
        ):
            yield PlayedNote("strings", pitch, start, score.beats, 0.11, pan)


def _from(lowest: int, pitch_class: int) -> int:
    """The first note of the pitch class that is not below `lowest`."""
    return lowest + (pitch_class - lowest) % 12


def _steps(pattern: str, beats: int) -> list[tuple[float, float, str]]:
    """The start, length and sign of each step that is no rest."""
    signs = pattern.split()
    return [
        (at * beats / len(signs), beats / len(signs), sign) for at, sign in enumerate(signs) if sign != "."
    ]
