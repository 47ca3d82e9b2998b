"""Finds the puzzles that ship with the game."""

from pathlib import Path

from cardsapp.storage.puzzles import PUZZLE_FILE, write_puzzles
from engine.simulation.puzzle_search import find_puzzles

_SEED, _DUELS, _PUZZLES = 1, 2_000, 120


def write() -> Path:
    """Find resources/puzzles.json by self-play."""
    write_puzzles(find_puzzles(_SEED, _DUELS, _PUZZLES))
    return PUZZLE_FILE
