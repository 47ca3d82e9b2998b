"""Streams one theme at a time, and fades from one to the next."""

from collections.abc import Callable
from types import ModuleType

from PySide6.QtCore import QTimer

from cardsapp.audio.sounds import MusicTheme

_FADE_OUT_MS = 700
_FADE_IN_MS = 1200
_FOREVER = -1


class MusicStream:
    """`report` is told of a file that cannot be read."""

    def __init__(self, mixer: ModuleType, report: Callable[[str], None]) -> None:
        self._mixer, self._report = mixer, report
        self._wanted: MusicTheme | None = None
        self._paused = False
        self._stream: object = None
        # Starting a theme while another fades out would block until that fade has ended.
        self._fade_out = QTimer(singleShot=True, interval=_FADE_OUT_MS + 50)
        self._fade_out.timeout.connect(self._begin)

    def update(self, theme: MusicTheme | None, paused: bool) -> None:
        changed, self._wanted, self._paused = theme is not self._wanted, theme, paused
        if changed and (paused or not self._stream):
            self._begin()
        elif changed and not self._fade_out.isActive():
            self._mixer.Mix_FadeOutMusic(_FADE_OUT_MS)
            self._fade_out.start()
        self._apply_pause()

    def stop(self) -> None:
        self._fade_out.stop()
        self._mixer.Mix_HaltMusic()
        if self._stream:
            self._mixer.Mix_FreeMusic(self._stream)
        self._stream = None

    def _begin(self) -> None:
        self.stop()
        if self._wanted is None:
            return
        self._stream = self._mixer.Mix_LoadMUS(str(self._wanted.file).encode(errors="surrogateescape"))
        if not self._stream or self._mixer.Mix_FadeInMusic(self._stream, _FOREVER, _FADE_IN_MS) != 0:
            self._report(f"{self._wanted.file} cannot be read")
        self._apply_pause()

    def _apply_pause(self) -> None:
        if self._paused:
            self._mixer.Mix_PauseMusic()
        else:
            self._mixer.Mix_ResumeMusic()
