"""The replays of a profile's finished duels, and what they say about the occasion."""

import zlib
from datetime import datetime
from typing import Any

from attrs import evolve, frozen

from cardsapp.storage.profiles.format import UNREADABLE, encounter_from_data, encounter_to_data
from cardsapp.storage.profiles.migrations import encounter_of_version_1, encounter_with_id
from engine.career.profile import ProfileDuel
from engine.duel.record import Record
from engine.modes.encounter import MAGE, Encounter

REPLAY_FOLDER = "replays"

_FACTS_KEY = "occasion"
# Version 1 of the profile left only this subtitle under the mage's name.
_QUICK_DUEL_SUBTITLES = {
    "Quick duel · Easy": "easy",
    "Quick duel · Normal": "normal",
    "Quick duel · Hard": "hard",
    "Schnelles Duell · Leicht": "easy",
    "Schnelles Duell · Normal": "normal",
    "Schnelles Duell · Schwer": "hard",
}


@frozen
class ReplayFacts:
    """The replays from version 1 of the profile have neither the deck's name nor the time."""

    encounter: Encounter
    deck_name: str = ""
    finished: datetime | None = None


def replay_name(duel: ProfileDuel) -> str:
    checksum = zlib.crc32(repr((duel.record.commands, duel.turn_seconds)).encode())
    return f"{duel.encounter.replay_stem(duel.number, checksum)}.json"


def with_facts(record: Record, facts: ReplayFacts) -> Record:
    stored = {
        "encounter": encounter_to_data(facts.encounter),
        "deck": facts.deck_name,
        "finished": facts.finished and facts.finished.isoformat(timespec="seconds"),
    }
    return evolve(record, extra={**record.extra, _FACTS_KEY: stored})


def read_facts(record: Record) -> ReplayFacts | None:
    """What a replay says of its occasion, or None for a record that no profile filed."""
    extra: Any = record.extra
    try:
        if _FACTS_KEY not in extra:
            return _facts_from_hero(extra["cast"]["heroes"][MAGE])
        stored = extra[_FACTS_KEY]
        finished = datetime.fromisoformat(stored["finished"]) if stored["finished"] else None
        return ReplayFacts(
            encounter_from_data(encounter_with_id(stored["encounter"])), str(stored["deck"]), finished
        )
    except UNREADABLE:
        return None


def _facts_from_hero(hero: dict[str, Any]) -> ReplayFacts | None:
    """The facts of a replay from version 1.

    Only version 1 wrote a hero without a card back. A later one says all there is in its subtitle.
    """
    if "card_back" in hero:
        return None
    difficulty = _QUICK_DUEL_SUBTITLES.get(hero["subtitle"])
    encounter = encounter_from_data(encounter_with_id(encounter_of_version_1(hero["portrait"], difficulty)))
    return ReplayFacts(encounter) if hero["name"].startswith(encounter.opponent) else None
