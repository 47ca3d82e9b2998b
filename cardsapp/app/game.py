"""The running game: it builds the parts, connects them, and closes them."""

from PySide6.QtCore import QObject, QSize, QTimer

from cardsapp.app.duel_filing import DuelFiler
from cardsapp.app.route_table import build_screen
from cardsapp.audio.sounds import Sound
from cardsapp.models.profile import ProfileModel
from cardsapp.models.settings import SettingsModel
from cardsapp.scorebook.models.drafts import unsaved_drafts
from cardsapp.shell import routes
from cardsapp.shell.dispatcher import Dispatcher
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.storage.folders import Folders
from cardsapp.system.error_log import ErrorLog
from cardsapp.system.language import translate
from cardsapp.ui.buttons import feedback

_SPEAKER_WATCH_MS = 3000


class Game(QObject):
    def __init__(self, folders: Folders, language: str | None = None, size: QSize | None = None) -> None:
        super().__init__()
        self.folders = folders
        self.error_log = ErrorLog(folders.reports / "errors.log")
        self.settings = SettingsModel(folders)
        self.shell = shell = Shell(self.settings, self._build_screen, language, size)
        self.audio, self.input, self.window = shell.audio, shell.input, shell.window
        self.dialogs, self.navigator = shell.dialogs, shell.navigator
        self.dispatcher = Dispatcher(shell)
        self.profile = ProfileModel(folders)
        self.filer = DuelFiler(self.profile)
        self._speaker_watch = QTimer(self, interval=_SPEAKER_WATCH_MS)
        self._speaker_watch.timeout.connect(self._look_for_speaker)
        self._is_running = True
        self._connect()

    def _build_screen(self, route: routes.Route) -> Screen:
        return build_screen(route, self.shell, self.profile, self.quit)

    def _connect(self) -> None:
        self.input.watch(self.window)
        self.settings.changed.connect(self._apply_volumes)
        self.settings.save_failed.connect(self.dialogs.toast)
        self.profile.notice.connect(self.shell.notify)
        self.filer.failed.connect(self._tell_of_unfiled_duel)
        self.navigator.changed.connect(self._follow_screen)
        self.dialogs.toasted.connect(self._toast)
        self.dialogs.toast_withdrawn.connect(self.window.toast.hide)
        self.window.activity_changed.connect(self._follow_activity)
        self.window.close_wanted.connect(self.quit)
        self.input.gamepads.unmapped_changed.connect(self._mention_unmapped_pad)
        feedback.accepted.connect(self._on_accepted)
        feedback.refused.connect(self.shell.refuse)

    def start(self) -> None:
        self.navigator.begin_with(routes.MainMenuRoute())
        self.window.show()
        self.window.activateWindow()
        for notice in (self.settings.loading_notice(), *self.profile.take_notices()):
            if notice:
                self.shell.notify(notice)

    def start_devices(self) -> None:
        if self._is_running:
            self.input.gamepads.start()
            self._apply_volumes()
            self.audio.start()
            self._speaker_watch.start()

    def _look_for_speaker(self) -> None:
        if self.window.isActiveWindow():
            self.audio.reconnect()

    def quit(self) -> None:
        """Closes the game, but asks first if that would lose progress."""
        if self._is_running and (loss := self._loss_on_quitting()):
            title, verb = translate("Menu", "Quit the game?"), translate("Menu", "Quit")
            self.dialogs.confirm(title, loss, verb, self.close, danger=True)
        else:
            self.close()

    def _loss_on_quitting(self) -> str | None:
        """Tries once more to write what could not be, and says what is still open."""
        if self.profile.unsaved:
            self.profile.retry()
        unsaved_drafts.write_all()
        if self.profile.unsaved:
            return translate("Menu", "Your latest progress could not be saved. If you quit now, it is lost.")
        if unsaved_drafts:
            return translate("Menu", "The unfinished play could not be saved. If you quit now, it is lost.")
        if self.navigator.screen and self.navigator.screen.has_unsaved_changes():
            return translate("Menu", "Your changes are not saved. If you quit now, they are lost.")
        return None

    def close(self) -> None:
        if not self._is_running:
            return
        self._is_running = False
        feedback.accepted.disconnect(self._on_accepted)
        feedback.refused.disconnect(self.shell.refuse)
        self.navigator.close()
        self.filer.close()
        self.profile.close()
        self.input.gamepads.close()
        self.input.screen_saver.release()
        self.window.remember_place()
        self._speaker_watch.stop()
        self.audio.close()
        self.window.may_close = True
        self.window.close()
        self.error_log.close()

    def _follow_screen(self) -> None:
        if self.navigator.shows(routes.MainMenuRoute):
            self.filer.retry()

    def _tell_of_unfiled_duel(self) -> None:
        self.shell.notify(
            translate("Result", "The scorebook could not be written. This duel will be entered later.")
        )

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
