"""What each mode's duel is played for."""

from functools import singledispatch

from attrs import frozen

from cardsapp.system.language import translate
from cardsapp.texts.progress import difficulty_name, stage_text
from cardsapp.texts.stars import stars_text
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


def encounter_text(encounter: Encounter) -> str:
    title = encounter_title(encounter)
    return f"{title.place} · {stars_text(title.stars)}" if title.stars else title.place


@singledispatch
def encounter_title(encounter: Encounter) -> EncounterTitle:
    """Each mode registers its own."""
    raise NotImplementedError(encounter.mode)


@encounter_title.register
def _of_a_stage(encounter: StageEncounter) -> EncounterTitle:
    return EncounterTitle(stage_text(encounter.stage), encounter.stars)


@encounter_title.register
def _of_a_quick_duel(encounter: QuickEncounter) -> EncounterTitle:
    text = translate("Progress", "Quick duel · {level}")
    return EncounterTitle(text.format(level=difficulty_name(encounter.difficulty)))


@encounter_title.register
def _of_a_run(encounter: ExpeditionEncounter) -> EncounterTitle:
    text = translate("Progress", "Expedition {level} · duel {number}")
    return EncounterTitle(text.format(level=encounter.level, number=encounter.number))


@encounter_title.register
def _of_two_players(encounter: TwoPlayerEncounter) -> EncounterTitle:
    return EncounterTitle(translate("TwoPlayers", "Two players"))
