"""The duels that a profile has filed as replays."""

from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, ReplayFacts, read_facts
from cardsapp.storage.records import read_record
from engine.duel.record import Record, replay
from engine.duel.record_format import RecordError
from engine.modes.encounter import PLAYER
from engine.modes.puzzle_help import missed_wins
from engine.modes.puzzles import Puzzle


@frozen
class FiledDuel:
    record: Record
    facts: ReplayFacts | None
    won: bool
    turns: int


def duel_number(path: Path) -> int:
    """The number in the file's name, or 0 if the game has not named it."""
    start = path.name.partition("-")[0]
    return int(start) if start.isdecimal() else 0


def replay_files(profile_folder: Path) -> list[Path]:
    """The newest first."""
    paths = (profile_folder / REPLAY_FOLDER).glob("*.json")
    return sorted(paths, key=lambda path: (duel_number(path), path.name), reverse=True)


def read_duel(path: Path) -> FiledDuel | None:
    """The filed duel, or None if the file cannot be read as a record."""
    try:
        record = read_record(path)
    except (UnreadableError, RecordError):
        return None
    duel = replay(record).duel
    return FiledDuel(record, read_facts(record), duel.winner == PLAYER, duel.players[PLAYER].turn)


def search_for_missed_wins(paths: list[Path]) -> Iterator[tuple[int, list[Puzzle]]]:
    """Yields each duel's number, and the wins that the player missed in it."""
    for path in paths:
        if duel := read_duel(path):
            opponent = duel.facts.encounter.opponent if duel.facts else ""
            yield duel_number(path), missed_wins(duel.record, PLAYER, opponent)
