"""Renders the scores as loops in stereo, and writes them as Ogg Vorbis files."""

import math
from random import Random

import numpy as np
import pyloudnorm
import soundfile

from assets.instruments import INSTRUMENTS
from assets.scores import Score, notes_of, read_scores
from assets.synthesiser import Wave
from cardsapp.audio.sounds import RATE

LOUDNESS = -19.0
"""Of every theme, in LUFS."""

_REVERB_SECONDS = 2.6
_REVERB_LEVEL = 0.42
_TIMING_SPREAD = 0.008
_BLOCK = 4096


def render(score: Score) -> Wave:
    """What sounds past the end goes on at the beginning, so the loop has no seam."""
    beat, chance = 60 / score.tempo, Random(1)
    loop = np.zeros((round(score.length * beat * RATE), 2))
    for note in notes_of(score):
        # Slightly uneven, as a player would be.
        start = note.start * beat + chance.uniform(0, 2 * _TIMING_SPREAD)
        loudness = note.loudness * chance.uniform(0.88, 1.05)
        wave = loudness * INSTRUMENTS[note.instrument](note.pitch, note.length * beat)
        angle = (note.pan + 1) * math.pi / 4
        places = (round(start * RATE) + np.arange(len(wave))) % len(loop)
        loop[places] += np.outer(wave, (math.cos(angle), math.sin(angle)))
    loop += _REVERB_LEVEL * _reverberation(loop)
    gain = 10 ** ((LOUDNESS - float(pyloudnorm.Meter(RATE).integrated_loudness(loop))) / 20)
    return loop * gain


def _reverberation(loop: Wave) -> Wave:
    """Convolves with dying noise. The Fourier transform makes that circular, which suits a loop."""
    times = np.arange(round(_REVERB_SECONDS * RATE)) / RATE
    envelope = 10 ** (-3 * times / _REVERB_SECONDS) * np.clip((times - 0.02) / 0.03, 0, 1)
    hall = np.random.default_rng(1).standard_normal((len(times), 2)) * envelope[:, None]
    hall /= np.sqrt((hall**2).sum(axis=0))
    hertz = np.fft.rfftfreq(len(loop), 1 / RATE)[:, None]
    # Without bass, which would boom, and with little treble.
    band = hertz**2 / (hertz**2 + 170**2) / (1 + (hertz / 3500) ** 2)
    spectrum = np.fft.rfft(loop, axis=0) * np.fft.rfft(hall, len(loop), axis=0) * band
    return np.fft.irfft(spectrum, len(loop), axis=0)


def write() -> None:
    """Compose resources/music/."""
    for theme, score in read_scores().items():
        loop = render(score)
        with soundfile.SoundFile(theme.file, "w", RATE, 2, "VORBIS", compression_level=0.2) as file:
            for start in range(0, len(loop), _BLOCK):  # libsndfile overflows its stack on one long write
                file.write(loop[start : start + _BLOCK])
