"""What any screen may use: navigation, dialogs, input, sound and the settings. It holds no player's data."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSize, QTimer

from cardsapp.audio.player import Audio
from cardsapp.audio.sounds import Sound
from cardsapp.input.bindings import Bindings
from cardsapp.input.hub import InputHub
from cardsapp.models.settings import SettingsModel
from cardsapp.shell.navigator import Navigator, StackedScreen
from cardsapp.shell.routes import Route
from cardsapp.shell.window import Window
from cardsapp.system.language import install_language, system_language, translate
from cardsapp.ui.dialogs import Dialogs


class Shell(QObject):
    def __init__(
        self,
        settings: SettingsModel,
        build_screen: Callable[[Route], StackedScreen],
        language: str | None = None,
        size: QSize | None = None,
    ) -> None:
        """`language` overrides the setting, until the player changes that."""
        super().__init__()
        self.settings = settings
        self.language = language or settings.current.language  # None follows the system
        install_language(self.language or system_language())
        self.audio = Audio()
        self.input = InputHub(settings)
        self.window = Window(settings, self.input, size)
        self.dialogs = Dialogs(self.window.content)
        self.navigator = Navigator(build_screen, self.window.content, self.dialogs)
        self.navigator.changed.connect(self._play_music)
        self.navigator.changed.connect(self.window.announcer.forget)

    @property
    def bindings(self) -> Bindings:
        return self.input.bindings

    @property
    def motion(self) -> float:
        """What the duration of a merely decorative animation is multiplied by. 0 means none."""
        settings = self.settings.current
        return 0.0 if settings.reduced_motion else settings.speed.factor

    def choose_language(self, language: str | None) -> None:
        self.language = language
        self.settings.update(language=language)
        install_language(language or system_language())
        self.navigator.rebuild()

    def _play_music(self) -> None:
        if self.navigator.screen and self.navigator.screen.music:
            self.audio.play_music(self.navigator.screen.music)

    def refuse(self, reason: str) -> None:
        """Tells the player why what they asked for is not possible."""
        self.audio.play(Sound.REFUSE)
        self.dialogs.toast(reason)

    def notify(self, text: str) -> None:
        def tell() -> None:
            if self.navigator.screen:
                self.dialogs.tell(translate("Dialog", "Notice"), text, unasked=True)

        # Later, because a change of screen that is under way would close the dialog unread.
        QTimer.singleShot(0, self, tell)
