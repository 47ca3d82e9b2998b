"""`cards`: the game."""

from argparse import ArgumentParser, Namespace

from cardsapp.cli.display import require_display


def add_arguments(parser: ArgumentParser) -> None:
    """This command has no arguments of its own."""


def run(arguments: Namespace) -> int:
    require_display()
    from cardsapp.app.launch import run_game  # noqa: PLC0415 - Qt loads only after that check

    return run_game(arguments.folders, arguments.lang)
