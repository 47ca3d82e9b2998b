"""What each mode's duel is played for."""

from functools import singledispatch

from attrs import frozen

from cardsapp.system.language import translate
from cardsapp.texts.challenges import challenge_text, stars_text
from cardsapp.texts.progress import difficulty_name, stage_text
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Stars
from engine.modes.encounter import Encounter
from engine.modes.expedition.encounter import ExpeditionEncounter
from engine.modes.quick_duel import QuickEncounter
from engine.modes.two_players.duel import TwoPlayerEncounter


@frozen
class EncounterTitle:
    """The stars that a duel is played for stand apart, because a list draws them."""

    place: str
    stars: Stars | None = None
    challenge: int | None = None

    @property
    def words(self) -> str:
        """The title without its stars."""
        return self.place if self.challenge is None else f"{self.place} · {challenge_text(self.challenge)}"


def encounter_text(encounter: Encounter) -> str:
    title = encounter_title(encounter)
    return (
        f"{title.place} · {stars_text(title.stars)}"
        if title.stars and title.challenge is None
        else title.words
    )


@singledispatch
def encounter_title(encounter: Encounter) -> EncounterTitle:
    """What an encounter is called. Each mode registers its own function."""
    raise NotImplementedError(encounter.mode)


@encounter_title.register
def _of_a_stage(encounter: StageEncounter) -> EncounterTitle:
    challenge = None if encounter.predates_ladder else encounter.challenge
    return EncounterTitle(stage_text(encounter.stage), encounter.stars, challenge)


@encounter_title.register
def _of_a_quick_duel(encounter: QuickEncounter) -> EncounterTitle:
    text = translate("Progress", "Single player · {difficulty}")
    return EncounterTitle(
        text.format(difficulty=difficulty_name(encounter.difficulty)), challenge=encounter.challenge or None
    )


@encounter_title.register
def _of_a_run(encounter: ExpeditionEncounter) -> EncounterTitle:
    text = translate("Progress", "Expedition {level} · duel {number}")
    return EncounterTitle(text.format(level=encounter.level, number=encounter.number))


@encounter_title.register
def _of_two_players(encounter: TwoPlayerEncounter) -> EncounterTitle:
    return EncounterTitle(translate("TwoPlayers", "Two players"))
