"""A duel between two people as the save has it."""

from typing import Self

from attrs import asdict, frozen

from engine.duel.record import Record
from engine.modes.two_players.duel import Contestant, TwoPlayerDuel


@frozen
class SavedContestant:
    name: str
    avatar: int
    card_back: str
    deck_name: str


@frozen
class SavedTwoPlayerDuel:
    id: int
    contestants: tuple[SavedContestant, SavedContestant]
    record: Record
    is_over: bool

    @classmethod
    def of(cls, duel: TwoPlayerDuel) -> Self:
        one, other = (SavedContestant(**asdict(each)) for each in duel.contestants)
        return cls(duel.id, (one, other), duel.record, duel.is_over)

    def load(self) -> TwoPlayerDuel:
        one, other = (Contestant(**asdict(each)) for each in self.contestants)
        return TwoPlayerDuel(self.id, (one, other), self.record, self.is_over)
