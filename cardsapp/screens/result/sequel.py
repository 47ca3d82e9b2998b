"""What a mode that pays coins adds to the result screen, and where that screen leads."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from attrs import frozen
from PySide6.QtWidgets import QLayout

from cardsapp.shell import routes
from cardsapp.system.language import translate
from engine.career.dueling import Settlement
from engine.career.profile import Profile
from engine.modes.encounter import MageEncounter
from engine.modes.quick_duel import QuickEncounter

_Encounter = TypeVar("_Encounter", bound=MageEncounter)


@frozen
class Sequel(ABC, Generic[_Encounter]):
    """`profile` has been paid already."""

    encounter: _Encounter
    outcome: Settlement
    profile: Profile

    @abstractmethod
    def onward(self) -> tuple[str, routes.Route]:
        """The main button's text, and where it leads."""

    def farewell(self) -> list[QLayout]:
        """The lines above the rewards."""
        return []

    def unlocks(self) -> list[QLayout]:
        return []

    def next_duel(self) -> list[QLayout]:
        return []


class QuickSequel(Sequel[QuickEncounter]):
    def onward(self) -> tuple[str, routes.Route]:
        return translate("Result", "Another duel"), routes.QuickDuelRoute()
