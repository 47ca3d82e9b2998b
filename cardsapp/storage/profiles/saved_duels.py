"""A profile's duel as the save has it. Each mode has a class here, and an entry in `SAVED_ENCOUNTERS`."""

from abc import ABC, abstractmethod
from typing import Any, Self

from attrs import field, frozen
from attrs.validators import in_

from engine.career.profile import CareerDuel
from engine.duel.ai_level import AiLevel
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stages import MAGES, Stage
from engine.modes.campaign.stars import Stars
from engine.modes.encounter import Encounter
from engine.modes.expedition.encounter import ExpeditionEncounter
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.lands import DUELS
from engine.modes.quick_duel import Difficulty, QuickEncounter
from engine.progress.chapters import CHAPTERS, STAGES_PER_CHAPTER


@frozen
class SavedEncounter(ABC):
    mode: str

    @classmethod
    @abstractmethod
    def of(cls, encounter: Any) -> Self: ...

    @abstractmethod
    def load(self) -> Encounter: ...


@frozen
class SavedStageEncounter(SavedEncounter):
    chapter: int = field(validator=in_(range(1, len(CHAPTERS) + 1)))
    stage: int = field(validator=in_(range(1, STAGES_PER_CHAPTER + 1)))
    stars: Stars = Stars.ONE

    @classmethod
    def of(cls, encounter: StageEncounter) -> Self:
        return cls(encounter.mode, encounter.stage.chapter.number, encounter.stage.number, encounter.stars)

    def load(self) -> Encounter:
        return StageEncounter(Stage(CHAPTERS[self.chapter - 1], self.stage), self.stars)


@frozen
class SavedQuickEncounter(SavedEncounter):
    difficulty: Difficulty
    mage: str = field(validator=in_(MAGES))

    @classmethod
    def of(cls, encounter: QuickEncounter) -> Self:
        return cls(encounter.mode, encounter.difficulty, encounter.mage.name)

    def load(self) -> Encounter:
        return QuickEncounter(self.difficulty, MAGES[self.mage])


@frozen
class SavedExpeditionEncounter(SavedEncounter):
    mage: str = field(validator=in_(MAGES))
    level: int = field(validator=in_(LEVELS))
    number: int = field(validator=in_(range(1, DUELS + 1)))

    @classmethod
    def of(cls, encounter: ExpeditionEncounter) -> Self:
        return cls(encounter.mode, encounter.mage.name, encounter.level, encounter.number)

    def load(self) -> Encounter:
        return ExpeditionEncounter(MAGES[self.mage], self.level, self.number)


SAVED_ENCOUNTERS: dict[str, type[SavedEncounter]] = {
    StageEncounter.mode: SavedStageEncounter,
    QuickEncounter.mode: SavedQuickEncounter,
    ExpeditionEncounter.mode: SavedExpeditionEncounter,
}


@frozen
class SavedDuel:
    number: int
    encounter: SavedEncounter
    ai: AiLevel
    deck_name: str
    record: Record
    turn_seconds: tuple[float, ...] = ()

    @classmethod
    def of(cls, duel: CareerDuel) -> Self:
        encounter = SAVED_ENCOUNTERS[duel.encounter.mode].of(duel.encounter)
        return cls(duel.number, encounter, duel.ai, duel.deck_name, duel.record, duel.turn_seconds)

    def load(self) -> CareerDuel:
        encounter = self.encounter.load()
        return CareerDuel(self.number, encounter, self.ai, self.deck_name, self.record, self.turn_seconds)
