"""The running game: it builds the parts, connects them, and is what a screen reaches them through."""

from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QObject, QSize, QTimer, Signal

from cardsapp.audio.player import Audio
from cardsapp.audio.sounds import Sound
from cardsapp.input.bindings import Bindings
from cardsapp.input.hub import InputHub
from cardsapp.models.profile import ProfileModel
from cardsapp.models.settings import SettingsModel
from cardsapp.shell.dispatcher import Dispatcher
from cardsapp.shell.navigator import Navigator, Route
from cardsapp.shell.window import Window
from cardsapp.storage.folders import Folders
from cardsapp.system.language import install_language, system_language, translate
from cardsapp.system.sdl import SdlUnavailableError, load_mixer
from cardsapp.ui.buttons import feedback
from cardsapp.ui.dialogs import Dialogs


class Game(QObject):
    _sdl_loaded = Signal()

    def __init__(self, folders: Folders, language: str | None = None, size: QSize | None = None) -> None:
        """`language` overrides the setting, until the player changes that."""
        super().__init__()
        self.folders = folders
        self.settings = SettingsModel(folders)
        self.language = language or self.settings.current.language  # None follows the system
        install_language(self.language or system_language())
        self.profile = ProfileModel(folders)
        self.audio = Audio()
        self.input = InputHub(self.settings)
        self.window = Window(self.settings, self.input, size)
        self.dialogs = Dialogs(self.window.stage, self.input)
        self.navigator = Navigator(self, self.window.stage)
        self.dispatcher = Dispatcher(self)
        self._is_running = True
        self._connect()

    @property
    def bindings(self) -> Bindings:
        return self.input.bindings

    @property
    def motion(self) -> float:
        """What the duration of a merely decorative animation is multiplied by. 0 means none."""
        settings = self.settings.current
        return 0.0 if settings.reduced_motion else settings.speed.factor

    def _connect(self) -> None:
        self.input.watch(self.window)
        self.settings.changed.connect(self._apply_volumes)
        self.settings.save_failed.connect(self.dialogs.toast)
        self.profile.notice.connect(self.notify)
        self.dialogs.toasted.connect(self._toast)
        self.window.activity_changed.connect(self._follow_activity)
        self.window.close_wanted.connect(self.quit)
        feedback.accepted.connect(self._on_accepted)
        feedback.refused.connect(self.refuse)

    def start(self) -> None:
        self.navigator.open(Route.MAIN_MENU)
        self.window.show()
        self.window.activateWindow()
        for notice in (self.settings.loading_notice(), *self.profile.take_notices()):
            if notice:
                self.notify(notice)

    def load_devices(self) -> None:
        """Importing SDL would stall the window, so a thread does it, and `start_devices` follows."""

        def load() -> None:
            with suppress(SdlUnavailableError):  # starting the devices meets it again, and keeps the cause
                load_mixer()
            self._sdl_loaded.emit()

        self._sdl_loaded.connect(self.start_devices)
        Thread(target=load, name="load SDL").start()

    def start_devices(self) -> None:
        if self._is_running:
            self.input.gamepads.start()
            self.audio.start()
            self._apply_volumes()

    def choose_language(self, language: str | None) -> None:
        self.language = language
        self.settings.update(language=language)
        install_language(language or system_language())
        self.navigator.rebuild()

    def refuse(self, reason: str) -> None:
        """Tells the player why what they asked for is not possible."""
        self.audio.play(Sound.REFUSE)
        self.dialogs.toast(reason)

    def quit(self) -> None:
        """Closes the game, but asks first if that would lose progress."""
        if self._is_running and self.profile.unsaved:
            self.profile.retry()
        if self._is_running and self.profile.unsaved:
            self.dialogs.confirm(
                translate("Menu", "Quit the game?"),
                translate("Menu", "Your latest progress could not be saved. If you quit now, it is lost."),
                translate("Menu", "Quit"),
                self.close,
                danger=True,
            )
        else:
            self.close()

    def close(self) -> None:
        if not self._is_running:
            return
        self._is_running = False
        feedback.accepted.disconnect(self._on_accepted)
        feedback.refused.disconnect(self.refuse)
        self.navigator.close()
        self.profile.close()
        self.input.gamepads.close()
        self.audio.close()
        self.window.may_close = True
        self.window.close()

    def _toast(self, text: str) -> None:
        layer = self.dispatcher.layer
        self.window.toast.say(text, over_board=layer is not None and layer.is_duel)

    def _on_accepted(self) -> None:
        self.audio.play(Sound.CLICK)

    def notify(self, text: str) -> None:
        # Later, because a change of screen that is under way would close the dialog unread.
        QTimer.singleShot(
            0, self, lambda: self._is_running and self.dialogs.tell(translate("Dialog", "Notice"), text)
        )

    def _follow_activity(self) -> None:
        self.audio.set_active(self.window.isActiveWindow())
        self.input.gamepads.set_attentive(self.window.isActiveWindow())

    def _apply_volumes(self) -> None:
        settings = self.settings.current
        self.audio.set_volumes(settings.effects_volume, settings.ambience_volume)
