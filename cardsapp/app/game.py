"""The running game: it builds the parts, connects them, and closes them."""

from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, QObject, QSize, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardsapp.audio.sounds import Sound
from cardsapp.models.settings import SettingsModel
from cardsapp.screens.main_menu.frame import MenuFrame
from cardsapp.shell import routes
from cardsapp.shell.dispatcher import Dispatcher
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.storage.folders import Folders
from cardsapp.system.language import translate
from cardsapp.system.sdl import SdlUnavailableError, load_mixer
from cardsapp.system.workers.thread import ThreadWorker
from cardsapp.ui.buttons import feedback

if TYPE_CHECKING:
    from cardsapp.app.duel_filing import DuelFiler
    from cardsapp.app.profile_parts import ProfileParts
    from cardsapp.models.profile import ProfileModel
    from cardsapp.system.error_log import ErrorLog

# A window that starts minimised is not painted.
_FIRST_PAINT_PATIENCE_MS = 300


class Game(QObject):
    preloaded = Signal()

    def __init__(self, folders: Folders, language: str | None = None, size: QSize | None = None) -> None:
        super().__init__()
        self.folders = folders
        self._worker = ThreadWorker(self, SdlUnavailableError)
        self.settings = SettingsModel(folders)
        self.shell = shell = Shell(self.settings, self._build_screen, language, size)
        self.audio, self.input, self.window = shell.audio, shell.input, shell.window
        self.dialogs, self.navigator = shell.dialogs, shell.navigator
        self.dispatcher = Dispatcher(shell)
        self._is_running = True
        self._preloading = Lock()
        self._connect()

    @cached_property
    def _parts(self) -> "ProfileParts":
        from cardsapp.app.profile_parts import ProfileParts

        return ProfileParts(self.shell, self.folders, self.quit)

    @property
    def profile(self) -> "ProfileModel":
        """Opened when it is first needed."""
        return self._parts.profile

    @property
    def filer(self) -> "DuelFiler":
        return self._parts.filer

    @property
    def error_log(self) -> "ErrorLog":
        return self._parts.error_log

    def _build_screen(self, route: routes.Route) -> Screen:
        return self._parts.build_screen(route)

    def _connect(self) -> None:
        self.input.watch(self.window)
        self.settings.changed.connect(self._apply_volumes)
        self.settings.save_failed.connect(self.dialogs.toast)
        self.dialogs.toasted.connect(self._toast)
        self.dialogs.toast_withdrawn.connect(self.window.toast.hide)
        self.window.activity_changed.connect(self._follow_activity)
        self.window.close_wanted.connect(self.quit)
        self.input.gamepads.unmapped_changed.connect(self._mention_unmapped_pad)
        feedback.accepted.connect(self._on_accepted)
        feedback.refused.connect(self.shell.refuse)

    def show_menu_frame(self) -> None:
        """Paints the menu before the profile is loaded. Input waits for `start`."""
        self.navigator.build = lambda _: MenuFrame(self.shell, self.quit)
        self.navigator.open(routes.MainMenu())
        self.navigator.build = self._build_screen
        self.window.show()
        painting = QEventLoop()
        self.window.first_painted.connect(painting.quit)
        QTimer.singleShot(_FIRST_PAINT_PATIENCE_MS, painting, painting.quit)
        painting.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def start(self) -> None:
        self.navigator.begin_with(routes.MainMenu())
        self.window.show()
        self.window.activateWindow()
        for notice in (self.settings.loading_notice(), *self.profile.take_notices()):
            if notice:
                self.shell.notify(notice)

    def load_devices(self) -> None:
        """Importing SDL would stall the window, so a thread does it, and `start_devices` follows."""

        # Starting the devices meets a failure again, and keeps its cause.
        self._worker.run(load_mixer, self._on_sdl_loaded, self._on_sdl_loaded)

    def _on_sdl_loaded(self, result: object) -> None:
        self.start_devices()
        self._worker.run(self._preload, self._on_preloaded, lambda _: None)

    def _preload(self) -> None:
        with self._preloading:
            from cardsapp.app import preloading

            for _ in preloading.steps(self.profile.current):
                if not self._is_running:
                    return

    def _on_preloaded(self, result: None) -> None:
        # PySide loads all widget classes when it first meets a widget that Qt made.
        self.window.findChildren(QWidget)
        self.preloaded.emit()

    def start_devices(self) -> None:
        if self._is_running:
            self.input.gamepads.start()
            self._apply_volumes()
            self.audio.start()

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
        with self._preloading:  # a thread that Python ends inside Qt's code aborts the process
            self._worker.cancel()
        feedback.accepted.disconnect(self._on_accepted)
        feedback.refused.disconnect(self.shell.refuse)
        self.navigator.close()
        self._parts.close()
        self.input.gamepads.close()
        self.input.screen_saver.release()
        self.window.remember_place()
        self.audio.close()
        self.window.may_close = True
        self.window.close()
        self.error_log.close()

    def _toast(self, text: str) -> None:
        scope = self.dispatcher.scope
        self.window.toast.say(text, scope.toast_place() if scope else None)

    def _on_accepted(self) -> None:
        self.audio.play(Sound.CLICK)

    def _follow_activity(self) -> None:
        self.audio.set_active(self.window.isActiveWindow())
        self.input.gamepads.set_attentive(self.window.isActiveWindow())
        if not self.window.isActiveWindow():
            self.input.screen_saver.release()

    def _mention_unmapped_pad(self) -> None:
        pads = self.input.gamepads
        if pads.unmapped and not pads.names():
            text = translate("Controls", "The buttons of “{name}” are not known. See Settings → Controls.")
            self.dialogs.toast(text.format(name=list(pads.unmapped.values())[-1]))

    def _apply_volumes(self) -> None:
        settings = self.settings.current
        self.audio.set_volumes(settings.effects_volume, settings.ambience_volume)
