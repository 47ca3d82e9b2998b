"""What a finished duel leaves behind: a replay, and a play in the scorebook."""

from datetime import datetime
from pathlib import Path

from cardsapp.models.heroes import career_cast, with_cast
from cardsapp.models.two_players import two_player_cast
from cardsapp.scorebook.store.duels import record_duel
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, ReplayFacts, replay_name, with_facts
from cardsapp.storage.records import write_record
from engine.career.profile import CareerDuel, Profile
from engine.duel.record import Record, replay
from engine.modes.encounter import PLAYER
from engine.modes.two_players.duel import MODE, TwoPlayerDuel
from engine.progress.decks import main_elements
from engine.scoring.duels import FinishedDuel


def file_duel(folder: Path, profile: Profile, duel: CareerDuel | TwoPlayerDuel) -> None:
    """Raises `OSError` or `ScorebookError`."""
    if isinstance(duel, TwoPlayerDuel):
        record, entry = _between_two(duel)
    else:
        record, entry = _against_mage(folder.name, profile, duel)
    write_record(folder / REPLAY_FOLDER / entry.replay, record)
    record_duel(folder, entry)


def _against_mage(profile_id: str, profile: Profile, duel: CareerDuel) -> tuple[Record, FinishedDuel]:
    name, now = replay_name(duel), datetime.now()
    record = with_cast(duel.record, career_cast(profile, duel.encounter))
    return with_facts(record, ReplayFacts(duel.encounter, duel.deck_name, now)), FinishedDuel(
        id=f"{profile_id}-{name.removesuffix('.json')}",
        finished=now,
        player=profile.name,
        opponent=duel.encounter.mage.name,
        won=replay(duel.record).duel.winner == PLAYER,
        mode=duel.encounter.mode,
        deck=duel.deck_name,
        element=_elements(duel.record, PLAYER),
        opposing_element=duel.encounter.mage.element,
        replay=name,
    )


def _between_two(duel: TwoPlayerDuel) -> tuple[Record, FinishedDuel]:
    name, (one, other) = f"{MODE}-{duel.id:012x}", duel.contestants
    return with_cast(duel.record, two_player_cast(duel)), FinishedDuel(
        id=name,
        finished=datetime.now(),
        player=one.name,
        opponent=other.name,
        won=replay(duel.record).duel.winner == 0,
        mode=MODE,
        deck=one.deck_name,
        element=_elements(duel.record, 0),
        opposing_element=_elements(duel.record, 1),
        replay=f"{name}.json",
        opposing_deck=other.deck_name,
        against_person=True,
    )


def _elements(record: Record, seat: int) -> str:
    player = record.start.players[seat]
    return "+".join(main_elements(player.deck + player.hand))
