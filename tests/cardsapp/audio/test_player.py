import sys
import time
from array import array

import pytest

from cardsapp.audio import player
from cardsapp.audio.player import Audio
from cardsapp.audio.sounds import RATE, Sound


class Speaker:
    """SDL's disk driver, which writes what would be heard to a file."""

    def __init__(self, path):
        self.path = path

    def loudest(self, seconds=0.4, during=lambda: None):
        """Listens for so many seconds of sound."""
        start = self.path.stat().st_size // 2 * 2
        during()
        give_up = time.monotonic() + 20
        while self.path.stat().st_size < start + seconds * RATE * 2:
            assert time.monotonic() < give_up
            time.sleep(0.01)
        heard = self.path.read_bytes()[start:]
        return max(map(abs, array("h", heard[: len(heard) // 2 * 2])))

    def is_silent(self):
        self.loudest()  # what was mixed before may still be on its way
        return self.loudest() == 0


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "5")
    return Speaker(tmp_path / "heard.raw")


@pytest.fixture
def audio():
    audio = Audio()
    yield audio
    audio.close()


def test_an_effect_is_heard_at_its_own_volume(speaker, audio):
    audio.set_volumes(effects=1, ambience=0)
    audio.start()
    assert (audio.available, audio.problem) == (True, None)
    assert speaker.is_silent()
    peaks = []
    for volume in (1, 0.5, 0):
        audio.set_volumes(effects=volume, ambience=0)
        peaks.append(speaker.loudest(1, during=lambda: audio.play(Sound.HIT)))
    assert peaks == pytest.approx([18000, 9000, 0], rel=0.05)


def test_the_ambience_pauses_while_the_window_is_inactive(speaker, audio):
    audio.set_volumes(effects=0, ambience=1)
    audio.start()
    assert not speaker.is_silent()
    audio.set_active(False)
    assert speaker.is_silent()
    audio.set_active(True)
    assert not speaker.is_silent()


def test_every_sound_can_be_played_also_after_a_restart(audio):
    for _ in range(2):
        audio.start()
        for sound in Sound:
            audio.play(sound)
        assert (audio.available, audio.problem) == (True, None)
        audio.close()
        assert not audio.available


def use(audio):
    audio.start()
    audio.set_volumes(0.5, 0.5)
    audio.set_active(False)
    audio.play(Sound.CLICK)


def test_no_audio_device_is_no_error(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    use(audio)
    assert not audio.available
    assert audio.problem.startswith("No audio device")


def test_no_sdl_is_no_error(audio, monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    use(audio)
    assert not audio.available
    assert audio.problem.startswith("SDL cannot be loaded")


def test_a_missing_file_is_no_error(audio, monkeypatch, tmp_path):
    monkeypatch.setattr(player, "SOUND_FOLDER", tmp_path)
    use(audio)
    assert audio.problem == f"{tmp_path / 'click.wav'} cannot be read"
