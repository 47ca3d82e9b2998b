"""What a finished duel leaves behind: a replay, and a play in the scorebook."""

from datetime import datetime
from pathlib import Path

from cardsapp.models.heroes import duel_cast, with_cast
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, ReplayFacts, replay_name, with_facts
from cardsapp.storage.records import write_record
from engine.career.profile import Profile, ProfileDuel
from engine.duel.record import Record, replay
from engine.modes.encounter import MAGE, PLAYER
from engine.progress.decks import main_elements
from engine.scoring.duels import FinishedDuel


def file_duel(folder: Path, profile: Profile, duel: ProfileDuel) -> None:
    """Raises `OSError` or `ScorebookError`."""
    encounter, name, now = duel.encounter, replay_name(duel), datetime.now()
    record = with_cast(duel.record, duel_cast(encounter, profile))
    filing = encounter.filing(folder.name, profile.name, name.removesuffix(".json"))
    entry = FinishedDuel(
        id=filing.id,
        finished=now,
        player=filing.player,
        opponent=encounter.opponent,
        won=replay(record).duel.winner == PLAYER,
        mode=encounter.mode,
        deck=duel.deck_name,
        element=_elements(record, PLAYER),
        opposing_element=filing.opposing_element or _elements(record, MAGE),
        replay=name,
        opposing_deck=filing.opposing_deck,
        against_person=not encounter.against_computer,
    )
    write_record(
        folder / REPLAY_FOLDER / name, with_facts(record, ReplayFacts(encounter, duel.deck_name, now))
    )
    record_duel(folder, entry)


def _elements(record: Record, seat: int) -> str:
    player = record.start.players[seat]
    return "+".join(main_elements(player.deck + player.hand))
