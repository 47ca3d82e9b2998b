"""`cards`: the game."""

from argparse import ArgumentParser, Namespace

from cardsapp.cli.display import require_display


def add_arguments(parser: ArgumentParser) -> None:
    """It has none of its own."""


def run(arguments: Namespace) -> int:
    require_display()
    from cardsapp.app import quick_imports

    quick_imports.begin()
    from cardsapp.app.launch import run_game

    return run_game(arguments.folders, arguments.lang)
