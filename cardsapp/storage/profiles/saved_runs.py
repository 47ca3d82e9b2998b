"""An expedition's run as the save has it."""

from datetime import date
from typing import Self

from attrs import asdict, field, frozen

from engine.cards.card import Card
from engine.duel.traits import Trait
from engine.modes.expedition.run import Condition, Phase, Run


@frozen
class SavedRun:
    seed: str
    level: int
    day: str = field()
    phase: Phase
    deck: tuple[Card, ...]
    traits: tuple[Trait, ...]
    boss_traits: tuple[Trait, ...]
    condition: Condition
    path: tuple[int, ...]
    lost_at: tuple[int, ...]
    duels_won: int

    @day.validator
    def _is_a_date(self, _: object, day: str) -> None:
        date.fromisoformat(day)

    @classmethod
    def of(cls, run: Run) -> Self:
        fields = asdict(run, recurse=False)
        fields["day"] = run.day.isoformat()
        return cls(**fields)

    def load(self) -> Run:
        fields = asdict(self, recurse=False)
        fields["day"] = date.fromisoformat(self.day)
        return Run(**fields)
