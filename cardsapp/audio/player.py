"""Plays sounds through SDL's mixer. Without SDL or an audio device the game runs in silence."""

from types import ModuleType

from cardsapp.audio.music import MusicStream
from cardsapp.audio.sounds import RATE, MusicTheme, Sound
from cardsapp.system.sdl import SdlUnavailableError, load_mixer, load_sdl

_BUFFER = 512
_CHANNELS = 16
_ANY_CHANNEL = -1
_STEREO = 2
_PLAYBACK = 0
_DEVICE_NUMBERS = range(1, 17)


class Audio:
    """Every method may be called at any time. Nothing sounds before `start` or after `close`."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._mixer: ModuleType | None = None
        self._chunks: dict[Sound, object] = {}
        self._music: MusicStream | None = None
        self._theme: MusicTheme | None = None
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._active = True
        self._sdl: ModuleType | None = None

    @property
    def available(self) -> bool:
        return self._mixer is not None

    def start(self) -> None:
        if self.available:
            return
        try:
            self._start_sdl()
            self._mixer = _open_device()
        except SdlUnavailableError as error:
            self.problem = str(error)
            return
        self.problem = None
        self._music = MusicStream(self._mixer, self._note_problem)
        self._update_mixer()

    def reconnect(self) -> None:
        """Takes up a speaker that has been switched on since the start, or since the last one went away."""
        if self.available and not _is_device_alive():
            self._close_device()
        # Without any speaker each attempt would take time, and fill the terminal with ALSA's complaints.
        if self._sdl is None or self._sdl.SDL_GetNumAudioDevices(_PLAYBACK):
            self.start()

    def play(self, sound: Sound) -> None:
        if self._mixer and self._effects_volume > 0 and (chunk := self._chunk(self._mixer, sound)):
            self._mixer.Mix_PlayChannel(_ANY_CHANNEL, chunk, 0)

    def play_music(self, theme: MusicTheme | None) -> None:
        """Fades over to the theme, or to silence. A theme that is playing already carries on."""
        self._theme = theme
        self._update_mixer()

    def set_volumes(self, effects: float, music: float) -> None:
        """Sets both volumes, each from 0 to 1."""
        self._effects_volume, self._music_volume = effects, music
        self._update_mixer()

    def set_active(self, active: bool) -> None:
        """The music pauses while the window is inactive."""
        self._active = active
        self._update_mixer()

    def close(self) -> None:
        self._close_device()
        sdl, self._sdl = self._sdl, None
        if sdl:
            sdl.SDL_QuitSubSystem(sdl.SDL_INIT_AUDIO)

    def _start_sdl(self) -> None:
        """SDL's audio stays on even without a device, because it keeps the list of speakers up to date."""
        sdl = load_sdl()
        if self._sdl is None and sdl.SDL_InitSubSystem(sdl.SDL_INIT_AUDIO) != 0:
            raise _no_device(sdl)
        self._sdl = sdl

    def _close_device(self) -> None:
        mixer, self._mixer = self._mixer, None
        if mixer is None:
            return
        if self._music:
            self._music.stop()
            self._music = None
        mixer.Mix_HaltChannel(_ANY_CHANNEL)
        for chunk in filter(None, self._chunks.values()):
            mixer.Mix_FreeChunk(chunk)
        self._chunks.clear()
        mixer.Mix_CloseAudio()

    def _chunk(self, mixer: ModuleType, sound: Sound) -> object:
        """The sound, loaded on first use.

        A file that is missing or damaged gives a null pointer, and stays silent.
        """
        if sound not in self._chunks:
            self._chunks[sound] = mixer.Mix_LoadWAV(str(sound.file).encode(errors="surrogateescape"))
            if not self._chunks[sound]:
                self._note_problem(f"{sound.file} cannot be read")
        return self._chunks[sound]

    def _note_problem(self, problem: str) -> None:
        self.problem = problem

    def _update_mixer(self) -> None:
        mixer = self._mixer
        if mixer is None or self._music is None:
            return
        mixer.Mix_Volume(_ANY_CHANNEL, round(self._effects_volume * mixer.MIX_MAX_VOLUME))
        mixer.Mix_VolumeMusic(round(self._music_volume * mixer.MIX_MAX_VOLUME))
        self._music.update(self._theme, paused=not self._active or self._music_volume == 0)


def _is_device_alive() -> bool:
    """SDL stops a device that is unplugged. The mixer does not say which number its own has."""
    sdl = load_sdl()
    return any(sdl.SDL_GetAudioDeviceStatus(number) != sdl.SDL_AUDIO_STOPPED for number in _DEVICE_NUMBERS)


def _open_device() -> ModuleType:
    sdl, mixer = load_sdl(), load_mixer()
    # Mixing at the files' own rate spares resampling them, which would stall the interface.
    if mixer.Mix_OpenAudioDevice(RATE, sdl.AUDIO_S16SYS, _STEREO, _BUFFER, None, 0) != 0:
        raise _no_device(sdl)
    mixer.Mix_AllocateChannels(_CHANNELS)
    return mixer


def _no_device(sdl: ModuleType) -> SdlUnavailableError:
    return SdlUnavailableError(f"No audio device: {sdl.SDL_GetError().decode(errors='replace')}")
