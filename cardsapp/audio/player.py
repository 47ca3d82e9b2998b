"""Plays sounds through SDL's mixer. Without SDL or an audio device the game runs in silence."""

from types import ModuleType

from cardsapp.audio.sounds import AMBIENCE, RATE, SOUND_FOLDER, Sound
from cardsapp.system.sdl import SdlUnavailableError, load_mixer, load_sdl

_BUFFER = 512
_CHANNELS = 16
_AMBIENCE_CHANNEL = 0
_ANY_CHANNEL = -1
_FOREVER = -1


class Audio:
    """Every method may be called at any time. Nothing sounds before `start` or after `close`."""

    def __init__(self) -> None:
        self.problem: str | None = None
        self._mixer: ModuleType | None = None
        self._chunks: dict[str, object] = {}
        self._effects_volume = 1.0
        self._ambience_volume = 1.0
        self._active = True

    @property
    def available(self) -> bool:
        return self._mixer is not None

    def start(self) -> None:
        if self.available:
            return
        try:
            self._mixer = _open_device()
        except SdlUnavailableError as error:
            self.problem = str(error)
            return
        self.problem = None
        self._update_channels()

    def play(self, sound: Sound) -> None:
        if self._mixer and self._effects_volume > 0 and (chunk := self._chunk(self._mixer, sound)):
            self._mixer.Mix_PlayChannel(_ANY_CHANNEL, chunk, 0)

    def set_volumes(self, effects: float, ambience: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._ambience_volume = effects, ambience
        self._update_channels()

    def set_active(self, active: bool) -> None:
        """The ambience pauses while the window is inactive."""
        self._active = active
        self._update_channels()

    def close(self) -> None:
        mixer, self._mixer = self._mixer, None
        if mixer is None:
            return
        mixer.Mix_HaltChannel(_ANY_CHANNEL)
        for chunk in filter(None, self._chunks.values()):
            mixer.Mix_FreeChunk(chunk)
        self._chunks.clear()
        mixer.Mix_CloseAudio()
        sdl = load_sdl()
        sdl.SDL_QuitSubSystem(sdl.SDL_INIT_AUDIO)

    def _chunk(self, mixer: ModuleType, name: str) -> object:
        """Loaded on first use. A file that is missing or damaged gives a null pointer, and stays silent."""
        if name not in self._chunks:
            path = SOUND_FOLDER / f"{name}.wav"
            self._chunks[name] = mixer.Mix_LoadWAV(str(path).encode(errors="surrogateescape"))
            if not self._chunks[name]:
                self.problem = f"{path} cannot be read"
        return self._chunks[name]

    def _update_channels(self) -> None:
        mixer = self._mixer
        if mixer is None:
            return
        for channel in range(_CHANNELS):
            volume = self._ambience_volume if channel == _AMBIENCE_CHANNEL else self._effects_volume
            mixer.Mix_Volume(channel, round(min(max(volume, 0), 1) * mixer.MIX_MAX_VOLUME))
        if not (self._active and self._ambience_volume > 0):
            mixer.Mix_Pause(_AMBIENCE_CHANNEL)
        elif mixer.Mix_Playing(_AMBIENCE_CHANNEL):
            mixer.Mix_Resume(_AMBIENCE_CHANNEL)
        elif chunk := self._chunk(mixer, AMBIENCE):
            mixer.Mix_PlayChannel(_AMBIENCE_CHANNEL, chunk, _FOREVER)


def _open_device() -> ModuleType:
    sdl, mixer = load_sdl(), load_mixer()
    started = sdl.SDL_InitSubSystem(sdl.SDL_INIT_AUDIO) == 0
    # Mixing in the files' own format spares converting them, which would stall the interface.
    if not started or mixer.Mix_OpenAudioDevice(RATE, sdl.AUDIO_S16SYS, 1, _BUFFER, None, 0) != 0:
        cause = sdl.SDL_GetError().decode(errors="replace")
        if started:
            sdl.SDL_QuitSubSystem(sdl.SDL_INIT_AUDIO)
        raise SdlUnavailableError(f"No audio device: {cause}")
    mixer.Mix_AllocateChannels(_CHANNELS)
    mixer.Mix_ReserveChannels(_AMBIENCE_CHANNEL + 1)
    return mixer
