import struct
import wave
from itertools import pairwise

import pytest
from PySide6.QtGui import QImage

from assets.effects import effect, write_wave
from assets.icon import render_icon
from cardsapp.audio.sounds import AMBIENCE, RATE, SOUND_FOLDER, Sound
from cardsapp.system.paths import RESOURCES
from tests.support.art import difference, greys


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 1)
        return struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("sound", Sound)
def test_a_shipped_effect_is_the_composed_one_and_neither_clicks_nor_clips(sound, tmp_path):
    write_wave(tmp_path / "fresh.wav", effect(sound))
    shipped, fresh = read(SOUND_FOLDER / f"{sound}.wav"), read(tmp_path / "fresh.wav")
    assert max(abs(one - other) for one, other in zip(shipped, fresh, strict=True)) <= 1
    assert max(abs(shipped[0]), abs(shipped[-1])) < 50
    assert 3000 < max(map(abs, shipped)) < 24000


def test_the_ambience_is_quiet_and_has_no_seam():
    samples = read(SOUND_FOLDER / f"{AMBIENCE}.wav")
    assert max(map(abs, samples)) < 7000
    assert abs(samples[0] - samples[-1]) <= max(abs(one - other) for one, other in pairwise(samples[:200]))
    assert min(max(samples[:1000]), max(samples[-1000:])) > 500


def test_the_folder_holds_just_these_sounds_in_under_three_megabytes():
    files = list(SOUND_FOLDER.iterdir())
    assert {file.stem for file in files} == {*Sound, AMBIENCE}
    assert sum(file.stat().st_size for file in files) < 3_000_000


def test_the_shipped_icon_is_the_drawn_one(qapp):
    shipped = QImage(str(RESOURCES / "icon.png"))
    assert shipped.width() == shipped.height() == 512
    assert difference(greys(shipped, 64), greys(render_icon(), 64)) < 1
