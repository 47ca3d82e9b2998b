import struct
import wave

import pytest
from PySide6.QtGui import QImage

from assets.effects import effect, write_wave
from assets.icon import render_icon
from assets.scores import notes_of, read_scores
from cardsapp.audio.sounds import RATE, MusicTheme, Sound
from cardsapp.system.paths import RESOURCES
from tests.support.art import difference, greys


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 1)
        return struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("sound", Sound)
def test_a_shipped_effect_is_the_composed_one_and_neither_clicks_nor_clips(sound, tmp_path):
    write_wave(tmp_path / "fresh.wav", effect(sound))
    shipped, fresh = read(sound.file), read(tmp_path / "fresh.wav")
    assert max(abs(one - other) for one, other in zip(shipped, fresh, strict=True)) <= 1
    assert max(abs(shipped[0]), abs(shipped[-1])) < 50
    assert 3000 < max(map(abs, shipped)) < 24000


@pytest.mark.parametrize(("kind", "folder", "most"), [(Sound, "sounds", 2e6), (MusicTheme, "music", 8e6)])
def test_a_folder_holds_just_what_is_played_and_stays_small(kind, folder, most):
    files = set((RESOURCES / folder).iterdir())
    assert files == {each.file for each in kind}
    assert sum(file.stat().st_size for file in files) < most


def test_every_theme_has_a_score_of_whole_bars_in_d_major():
    scores = read_scores()
    assert set(scores) == set(MusicTheme)
    pitches = {note.pitch % 12 for score in scores.values() for note in notes_of(score)}
    assert pitches == {2, 4, 6, 7, 9, 11, 1}


def test_the_shipped_icon_is_the_drawn_one(qapp):
    shipped = QImage(str(RESOURCES / "icon.png"))
    assert shipped.width() == shipped.height() == 512
    assert difference(greys(shipped, 64), greys(render_icon(), 64)) < 1
