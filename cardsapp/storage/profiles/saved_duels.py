"""A profile's duel as the save has it. Each mode has a class here, and an entry in `SAVED_ENCOUNTERS`."""

from abc import ABC, abstractmethod
from typing import Any, Self

from attrs import field, frozen
from attrs.validators import and_, gt, in_, lt, optional

from cardsapp.storage.campaign import is_mage_id, shipped_campaign
from cardsapp.storage.profiles.conversion import converted
from engine.career.profile import ProfileDuel
from engine.duel.ai_level import AiLevel
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Stars, star_challenge
from engine.modes.encounter import Encounter
from engine.modes.expedition.encounter import ExpeditionEncounter
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.lands import DUELS
from engine.modes.quick_duel import Difficulty, QuickEncounter
from engine.modes.two_players.duel import Contestant, TwoPlayerEncounter, check_names
from engine.progress.refusal import why_not

CHALLENGES = range(100)
is_estimate = and_(gt(-100.0), lt(100.0))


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
    """A duel that was dealt before 1.2 has `stars` and no `challenge`."""

    mage: str = field(validator=is_mage_id)
    stars: Stars = Stars.ONE
    challenge: int | None = field(default=None, validator=optional(in_(CHALLENGES)))
    estimate: float | None = field(default=None, validator=optional(is_estimate))

    @classmethod
    def of(cls, encounter: StageEncounter) -> Self:
        challenge = None if encounter.predates_ladder else encounter.challenge
        return cls(encounter.mode, encounter.stage.id, encounter.stars, challenge, encounter.estimate)

    def load(self) -> Encounter:
        stage = shipped_campaign().stage(self.mage)
        if self.challenge is None:
            return StageEncounter(stage, predates_ladder=True).at(star_challenge(stage, self.stars))
        return StageEncounter(stage).at(self.challenge, self.estimate)


@frozen
class SavedQuickEncounter(SavedEncounter):
    difficulty: Difficulty
    mage: str = field(validator=is_mage_id)
    challenge: int = field(default=0, validator=in_(CHALLENGES))
    estimate: float | None = field(default=None, validator=optional(is_estimate))

    @classmethod
    def of(cls, encounter: QuickEncounter) -> Self:
        return cls(
            encounter.mode, encounter.difficulty, encounter.mage.id, encounter.challenge, encounter.estimate
        )

    def load(self) -> Encounter:
        encounter = QuickEncounter(self.difficulty, shipped_campaign().mages[self.mage])
        return encounter.at(self.challenge, self.estimate)


@frozen
class SavedExpeditionEncounter(SavedEncounter):
    mage: str = field(validator=is_mage_id)
    level: int = field(validator=in_(LEVELS))
    number: int = field(validator=in_(range(1, DUELS + 1)))

    @classmethod
    def of(cls, encounter: ExpeditionEncounter) -> Self:
        return cls(encounter.mode, encounter.mage.id, encounter.level, encounter.number)

    def load(self) -> Encounter:
        return ExpeditionEncounter(shipped_campaign().mages[self.mage], self.level, self.number)


@frozen
class SavedContestant:
    name: str
    avatar: int
    card_back: str
    deck_name: str


@frozen
class SavedTwoPlayerEncounter(SavedEncounter):
    id: int
    contestants: tuple[SavedContestant, SavedContestant] = field()
    against_computer: bool = False

    @contestants.validator
    def _have_two_names(self, _: object, contestants: tuple[SavedContestant, SavedContestant]) -> None:
        if why_not(check_names, *(each.name for each in contestants)):
            raise ValueError("the contestants need two good names")

    @classmethod
    def of(cls, encounter: TwoPlayerEncounter) -> Self:
        one, other = (converted(each, SavedContestant) for each in encounter.contestants)
        return cls(encounter.mode, encounter.id, (one, other), encounter.against_computer)

    def load(self) -> Encounter:
        one, other = (converted(each, Contestant) for each in self.contestants)
        return TwoPlayerEncounter(self.id, (one, other), self.against_computer)


SAVED_ENCOUNTERS: dict[str, type[SavedEncounter]] = {
    StageEncounter.mode: SavedStageEncounter,
    QuickEncounter.mode: SavedQuickEncounter,
    ExpeditionEncounter.mode: SavedExpeditionEncounter,
    TwoPlayerEncounter.mode: SavedTwoPlayerEncounter,
}


@frozen
class SavedDuel:
    number: int
    encounter: SavedEncounter
    ai: AiLevel | None
    deck_name: str
    record: Record
    turn_seconds: tuple[float, ...] = ()

    @classmethod
    def of(cls, duel: ProfileDuel) -> Self:
        return converted(duel, cls, encounter=SAVED_ENCOUNTERS[duel.encounter.mode].of(duel.encounter))

    def load(self) -> ProfileDuel:
        return converted(self, ProfileDuel, encounter=self.encounter.load())
