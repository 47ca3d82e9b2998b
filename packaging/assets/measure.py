"""Measures the shipped music, as decoded from its files."""

import math
import sys

import numpy as np
import pyloudnorm
import soundfile
from attrs import frozen

from assets.music import LOUDNESS
from assets.scores import SCALE
from assets.synthesiser import Wave
from cardsapp.audio.sounds import RATE, MusicTheme

_MOST_BYTES = 8_000_000
_OVERSAMPLING = 4
_WINDOW = 3 * RATE


@frozen
class Measurement:
    loudness: float
    quietest: float
    loudest: float
    true_peak: float
    seam: float
    in_key: float

    @property
    def acceptable(self) -> bool:
        level = abs(self.loudness - LOUDNESS) < 0.5 and self.true_peak < -1
        return level and self.seam < 1 and self.in_key > 0.97


def measure(loop: Wave) -> Measurement:
    meter = pyloudnorm.Meter(RATE)
    windows = [
        meter.integrated_loudness(loop[at : at + _WINDOW]) for at in range(0, len(loop) - _WINDOW, RATE)
    ]
    spectrum = np.fft.rfft(loop, axis=0)
    peak = np.abs(np.fft.irfft(spectrum, len(loop) * _OVERSAMPLING, axis=0)).max() * _OVERSAMPLING
    return Measurement(
        meter.integrated_loudness(loop),
        min(windows),
        max(windows),
        20 * math.log10(peak),
        _seam(loop),
        _in_key((np.abs(spectrum) ** 2).sum(axis=1), len(loop)),
    )


def _seam(loop: Wave) -> float:
    """A click is a sharp bend in the wave: the bend at the loop point, over the sharpest elsewhere."""
    at_seam = np.abs(np.diff(np.concatenate([loop[-2:], loop[:2]]), 2, axis=0)).max()
    return float(at_seam / np.abs(np.diff(loop, 2, axis=0)).max())


def _in_key(power: Wave, count: int) -> float:
    """The share of the energy that lies nearest to a note of D major."""
    notes = np.round(69 + 12 * np.log2(np.fft.rfftfreq(count, 1 / RATE)[1:] / 440))
    return float(power[1:][np.isin(notes % 12, list(SCALE.values()))].sum() / power[1:].sum())


def report() -> None:
    """Measure the music's loudness, peaks, loop points and key."""
    print("| MusicTheme | Length | Loudness | Quietest and loudest 3 s | True peak | Seam | In key |")
    faulty = []
    for theme in MusicTheme:
        loop = soundfile.read(theme.file)[0]
        found = measure(loop)
        print(
            f"| {theme} | {len(loop) / RATE:.0f} s | {found.loudness:.1f} LUFS"
            f" | {found.quietest:.0f}, {found.loudest:.0f} LUFS | {found.true_peak:.1f} dB"
            f" | {found.seam:.2f} | {found.in_key:.1%} |"
        )
        if not found.acceptable:
            faulty.append(theme)
    size = sum(theme.file.stat().st_size for theme in MusicTheme)
    print(f"{size / 1e6:.1f} MB in all")
    if faulty or size > _MOST_BYTES:
        sys.exit(f"Outside the limits: {', '.join(faulty) or 'the size'}")
