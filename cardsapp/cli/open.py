"""`cards open`: play on from a duel record, as the player whose turn it is."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardsapp.cli.display import require_display
from cardsapp.cli.errors import CommandError
from cardsapp.storage.decoding import UnreadableError
from cardsapp.storage.records import read_record
from engine.duel.record import replay
from engine.duel.record_format import RecordError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: Namespace) -> int:
    try:
        record = read_record(arguments.file)
    except (UnreadableError, RecordError) as error:
        raise CommandError(f"{arguments.file}: {error}") from None
    played = replay(record)
    require_display()
    from cardsapp.app.game import Game
    from cardsapp.app.launch import run_game
    from cardsapp.models.match import Match, against_computer
    from cardsapp.shell import routes
    from cardsapp.system.language import translate

    def begin(game: Game) -> None:
        playable = record.first(len(played.steps))
        if played.duel.winner is None:
            game.navigator.open(routes.Duel(Match(playable, against_computer(played.duel.active))))
        else:
            game.navigator.open(routes.Replay(playable))
        if played.refused:
            text = translate(
                "Open", "Command {number} of the record cannot be played, so the duel goes on from before it."
            )
            game.shell.notify(text.format(number=played.refused.index + 1))

    return run_game(arguments.folders, arguments.lang, begin)
