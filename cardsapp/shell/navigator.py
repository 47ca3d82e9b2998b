"""The stack of open screens."""

from collections.abc import Callable

from attrs import define
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardsapp.audio.sounds import MusicTheme
from cardsapp.shell.routes import Route
from cardsapp.ui.dialogs import Dialogs
from cardsapp.ui.focus_scope import FocusScope


class StackedScreen(FocusScope):
    """What a screen is told as the player comes and goes."""

    music: MusicTheme | None = MusicTheme.MENU  # None carries on with what is playing

    def entered(self) -> None:
        """The screen has come into view, for the first time or again."""

    def left(self) -> None:
        """The screen is out of view: under another screen, or about to be closed."""

    def closing(self) -> None:
        """The screen is about to be deleted, which includes quitting."""

    def has_unsaved_changes(self) -> bool:
        """Whether quitting should ask first."""
        return False

    def set_attended(self, attended: bool) -> None:
        """Attended means in view, under no dialog, and in the active window. Clocks run only then."""


@define
class _Visit:
    route: Route
    screen: StackedScreen | None = None


class Navigator(QObject):
    """The main menu is always at the bottom."""

    changed = Signal()

    def __init__(self, build: Callable[[Route], StackedScreen], content: QWidget, dialogs: Dialogs) -> None:
        super().__init__()
        self.build, self._content, self._dialogs = build, content, dialogs
        self._visits: list[_Visit] = []
        self.screen: StackedScreen | None = None

    @property
    def depth(self) -> int:
        return len(self._visits)

    @property
    def route(self) -> Route | None:
        return self._visits[-1].route if self.screen else None

    def shows(self, kind: type[Route]) -> bool:
        return isinstance(self.route, kind)

    def begin_with(self, route: Route) -> None:
        self._go([_Visit(route)])

    def open(self, route: Route) -> None:
        self._go([*self._visits, _Visit(route)])

    def replace(self, route: Route) -> None:
        """Replaces the top screen, and the one below if that has this route, so none is open twice."""
        below = self._visits[:-1] or self._visits
        self._go([*(below[:-1] if below[-1].route == route else below), _Visit(route)])

    def back(self) -> None:
        self._go(self._visits[:-1] or self._visits)

    def back_to_main_menu(self) -> None:
        self._go(self._visits[:1])

    def open_from_main_menu(self, route: Route) -> None:
        """Closes every screen between."""
        self._go([*self._visits[:1], _Visit(route)])

    def rebuild(self) -> None:
        """Every open screen is built again when it is next shown."""
        place = self.screen.focus_number() if self.screen else 0
        self._go([_Visit(visit.route) for visit in self._visits])
        if self.screen:
            self.screen.focus_by_number(place)

    def close(self) -> None:
        self._go([])

    def _go(self, visits: list[_Visit]) -> None:
        top = visits[-1] if visits else None
        if top and top.screen is not None and top.screen is self.screen:
            return
        self._dialogs.close_all()
        self._dialogs.withdraw_toast()
        leaving, self.screen = self.screen, None
        self.changed.emit()
        if leaving:
            leaving.left()
            leaving.hide()
        staying = [visit.screen for visit in visits]
        for visit in reversed(self._visits):
            if visit.screen and visit.screen not in staying:
                visit.screen.closing()
                visit.screen.deleteLater()
        self._visits = visits
        if top:
            self._show(top)

    def _show(self, visit: _Visit) -> None:
        try:
            screen = visit.screen = visit.screen or self.build(visit.route)
        except Exception:
            self._go(self._visits[:-1])  # the error is reported over the screen below, not over a void
            raise
        if screen.parentWidget() is not self._content:
            screen.setParent(self._content)
        self.screen = screen
        screen.setGeometry(self._content.rect())
        screen.show()
        screen.lower()
        self.changed.emit()
        screen.entered()
