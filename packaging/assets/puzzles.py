"""Finds the puzzles that ship with the game."""

from pathlib import Path

from cardsapp.storage.legends import shipped_legends
from cardsapp.storage.puzzles import LEGEND_PUZZLE_FILE, PUZZLE_FILE, write_puzzles
from engine.simulation.legend_puzzle_search import find_legend_puzzles
from engine.simulation.puzzle_search import find_puzzles

_SEED, _DUELS, _PUZZLES = 1, 2_000, 120
_LEGEND_PUZZLES = 30


def write() -> Path:
    """Find resources/puzzles.json by self-play."""
    write_puzzles(PUZZLE_FILE, find_puzzles(_SEED, _DUELS, _PUZZLES))
    return PUZZLE_FILE


def write_with_legends() -> Path:
    """Find resources/legend_puzzles.json by self-play."""
    write_puzzles(
        LEGEND_PUZZLE_FILE, find_legend_puzzles(_SEED, [*shipped_legends().values()], _LEGEND_PUZZLES)
    )
    return LEGEND_PUZZLE_FILE
