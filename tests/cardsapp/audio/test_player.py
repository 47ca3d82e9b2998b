import ctypes
import sys
import time
from array import array
from functools import partial

import numpy as np
import pytest

from cardsapp.audio.player import Audio
from cardsapp.audio.sounds import RATE, MusicTheme, Sound
from cardsapp.system.sdl import load_mixer, load_sdl
from tests.support.game import wait_until


class Speaker:
    """SDL's disk driver, which writes what would be heard to a file."""

    def __init__(self, path):
        self.path = path

    def loudest(self, seconds=0.4, during=lambda: None):
        """Listens for so many seconds of sound."""
        start = self.path.stat().st_size // 4 * 4
        during()
        give_up = time.monotonic() + 20
        while self.path.stat().st_size < start + seconds * RATE * 4:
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
    audio.set_volumes(effects=1, music=0)
    audio.start()
    assert (audio.available, audio.problem) == (True, None)
    assert speaker.is_silent()
    peaks = []
    for volume in (1, 0.5, 0):
        audio.set_volumes(effects=volume, music=0)
        peaks.append(speaker.loudest(1, during=lambda: audio.play(Sound.HIT)))
    assert peaks == pytest.approx([18000, 9000, 0], rel=0.05)


def test_the_music_pauses_while_the_window_is_inactive(speaker, audio):
    audio.set_volumes(effects=0, music=1)
    audio.play_music(MusicTheme.MENU)
    audio.start()
    assert not speaker.is_silent()
    audio.set_active(False)
    assert speaker.is_silent()
    audio.set_active(True)
    assert not speaker.is_silent()


def test_one_theme_fades_out_before_the_next_fades_in(speaker, audio, qtbot):
    audio.start()
    audio.play_music(MusicTheme.MENU)
    speaker.loudest(1.5)
    fading = speaker.loudest(0.2, during=lambda: audio.play_music(MusicTheme.BOSS))
    speaker.loudest(0.7)
    assert fading > 1000
    assert speaker.is_silent()  # the next theme waits for the event loop
    qtbot.waitUntil(lambda: speaker.loudest(0.1) > 1000)


@pytest.mark.parametrize("theme", MusicTheme)
def test_a_theme_as_the_mixer_decodes_it_is_level_unclipped_and_loops_without_a_click(audio, theme):
    audio.start()
    mixer = load_mixer()
    chunk = mixer.Mix_LoadWAV(bytes(theme.file))
    data = ctypes.string_at(chunk.contents.abuf, chunk.contents.alen)
    mixer.Mix_FreeChunk(chunk)
    loop = np.frombuffer(data, np.int16).reshape(-1, 2) / 32768
    assert len(loop) > 60 * RATE
    assert np.abs(loop).max() < 0.85
    assert -24 < 10 * np.log10(np.mean(loop**2)) < -19
    seam = np.concatenate([loop[-2:], loop[:2]])
    assert np.abs(np.diff(seam, 2, axis=0)).max() < np.abs(np.diff(loop, 2, axis=0)).max() / 2
    assert min(np.abs(loop[:500]).max(), np.abs(loop[-500:]).max()) > 0.005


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
    monkeypatch.setattr("cardsapp.audio.sounds.RESOURCES", tmp_path)
    use(audio)
    assert audio.problem == f"{tmp_path / 'sounds' / 'click.wav'} cannot be read"
    audio.play_music(MusicTheme.FIRE)
    assert audio.problem == f"{tmp_path / 'music' / 'fire.ogg'} cannot be read"


def test_a_speaker_that_is_switched_on_after_the_start_is_heard(game, speaker, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speaker.path / "not yet"))
    monkeypatch.setattr(game._speaker_watch, "start", partial(game._speaker_watch.start, 10))
    game.start_devices()
    assert not game.audio.available
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speaker.path))
    wait_until(lambda: game.audio.available)
    assert speaker.loudest(during=lambda: game.audio.play(Sound.CLICK)) > 0


def test_sound_comes_back_after_the_speaker_was_gone(audio, speaker):
    audio.start()
    for device in range(1, 17):
        load_sdl().SDL_CloseAudioDevice(device)  # it then reads as stopped, like an unplugged one
    audio.reconnect()
    assert speaker.loudest(during=lambda: audio.play(Sound.CLICK)) > 0
