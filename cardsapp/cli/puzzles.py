"""`cards puzzles`: the puzzles that ship with the game."""

import json
from argparse import ArgumentParser, Namespace

from cardsapp.storage.puzzles import legend_puzzles, puzzle_to_data, shipped_puzzles


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as JSON, with records and solutions")
    parser.add_argument("--legends", action="store_true", help="list those that turn on an effect instead")


def run(arguments: Namespace) -> int:
    puzzles = legend_puzzles() if arguments.legends else shipped_puzzles()
    if arguments.json:
        print(json.dumps(list(map(puzzle_to_data, puzzles))))
        return 0
    row = "{:>6}  {:<8}  {:>10}  {:>5}  {}"
    print(row.format("Puzzle", "Id", "Difficulty", "Moves", "Themes"))
    for number, puzzle in enumerate(puzzles, start=1):
        print(
            row.format(number, puzzle.id, puzzle.difficulty, len(puzzle.solution), ", ".join(puzzle.themes))
        )
    return 0
