"""Which screens there are, and the stack of those that are open."""

from enum import Enum
from importlib import import_module
from typing import TYPE_CHECKING, Any

from attrs import define
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardsapp.shell.screen import Screen

if TYPE_CHECKING:
    from cardsapp.app.game import Game


class Route(Enum):
    """Names a screen without importing it: screens lead to each other, and start-up needs only one.

    The value is the class, in the module or package of `cardsapp.screens` that is named like the member.
    """

    MAIN_MENU = "MainMenuScreen"
    PROFILES = "ProfilesScreen"
    CAMPAIGN = "CampaignScreen"
    QUICK_DUEL = "QuickDuelScreen"
    DUEL = "DuelScreen"
    RESULT = "ResultScreen"
    REPLAY = "ReplayScreen"
    TUTORIAL = "TutorialScreen"
    COLLECTION = "CollectionScreen"
    DECK = "DeckScreen"
    BOOSTERS = "BoostersScreen"
    WORKSHOP = "WorkshopScreen"
    SKILLS = "SkillsScreen"
    FUSION_BOOK = "FusionBookScreen"
    SCOREBOOK = "ScorebookScreen"
    SETTINGS = "SettingsScreen"
    RULES = "RulesScreen"
    ABOUT = "AboutScreen"

    def load(self) -> type[Screen]:
        module = import_module(f"cardsapp.screens.{self.name.lower()}")
        if hasattr(module, "__path__"):
            module = import_module(f"{module.__name__}.screen")
        screen: type[Screen] = getattr(module, self.value)
        return screen


Destination = Route | type[Screen]


@define
class _Visit:
    kind: Any
    arguments: dict[str, Any]
    screen: Screen | None = None


def _kind(destination: Destination) -> type[Screen]:
    return destination.load() if isinstance(destination, Route) else destination


class Navigator(QObject):
    """A screen is built as `kind(game, **arguments)`. The main menu is always at the bottom."""

    changed = Signal()

    def __init__(self, game: "Game", stage: QWidget) -> None:
        super().__init__()
        self._game, self._stage = game, stage
        self._visits: list[_Visit] = []
        self.screen: Screen | None = None

    @property
    def depth(self) -> int:
        return len(self._visits)

    def shows(self, destination: Destination) -> bool:
        return isinstance(self.screen, _kind(destination))

    def open(self, destination: Destination, **arguments: Any) -> None:
        self._go([*self._visits, _Visit(_kind(destination), arguments)])

    def replace(self, destination: Destination, **arguments: Any) -> None:
        self._go([*(self._visits[:-1] or self._visits), _Visit(_kind(destination), arguments)])

    def back(self) -> None:
        self._go(self._visits[:-1] or self._visits)

    def back_to(self, destination: Destination) -> None:
        """To the open screen of that kind, or else to a new one above the main menu."""
        kinds, kind = [visit.kind for visit in self._visits], _kind(destination)
        kept = (
            self._visits[: kinds.index(kind) + 1] if kind in kinds else [*self._visits[:1], _Visit(kind, {})]
        )
        self._go(kept)

    def rebuild(self) -> None:
        """Every open screen is built again when it is next shown."""
        place = self.screen.focus_number() if self.screen else 0
        self._go([_Visit(visit.kind, visit.arguments) for visit in self._visits])
        if self.screen:
            self.screen.focus_by_number(place)

    def close(self) -> None:
        self._go([])

    def _go(self, visits: list[_Visit]) -> None:
        top = visits[-1] if visits else None
        if top and top.screen is not None and top.screen is self.screen:
            return
        self._game.dialogs.close_all()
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
            screen = visit.screen = visit.screen or visit.kind(self._game, **visit.arguments)
        except Exception:
            self._go(self._visits[:-1])  # the error is reported over the screen below, not over a void
            raise
        if screen.parentWidget() is not self._stage:
            screen.setParent(self._stage)
        self.screen = screen
        screen.setGeometry(self._stage.rect())
        screen.show()
        screen.lower()
        self.changed.emit()
        screen.entered()
