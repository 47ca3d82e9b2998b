"""The puzzles that ship with the game."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from cardsapp.system.paths import RESOURCES
from engine.duel.commands import format_command, parse_command
from engine.duel.record import Record
from engine.duel.record_format import record_from_data, record_to_data
from engine.modes.puzzles import Puzzle

PUZZLE_FILE = RESOURCES / "puzzles.json"
LEGEND_PUZZLE_FILE = RESOURCES / "legend_puzzles.json"


def puzzle_to_data(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "difficulty": puzzle.difficulty,
        "record": record_to_data(Record(puzzle.position)),
        "solution": list(map(format_command, puzzle.solution)),
    }


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = ",\n".join(json.dumps(puzzle_to_data(puzzle)) for puzzle in puzzles)
    path.write_text(f"[\n{lines}\n]\n", encoding="utf-8")


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    return _read(PUZZLE_FILE)


@cache
def legend_puzzles() -> tuple[Puzzle, ...]:
    """The puzzles that turn on an effect."""
    return _read(LEGEND_PUZZLE_FILE)


def _read(path: Path) -> tuple[Puzzle, ...]:
    return tuple(
        Puzzle(
            record_from_data(each["record"]).start,
            tuple(map(parse_command, each["solution"])),
            each["difficulty"],
        )
        for each in json.loads(path.read_bytes())
    )
