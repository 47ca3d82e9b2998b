"""`cards advise`: the turn that the computer would play in each duel record."""

from argparse import ArgumentParser, Namespace

from attrs import asdict

from cardsapp.cli.record_files import add_file_arguments, answer_each
from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from engine.duel.record import Replay


def add_arguments(parser: ArgumentParser) -> None:
    levels = [level.value for level in AiLevel]
    parser.add_argument("--level", choices=levels, default="hard", help="how well it plays (default: hard)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same turn")
    add_file_arguments(parser)


def run(arguments: Namespace) -> int:
    def turn(played: Replay) -> list[str]:
        return list(map(format_command, play_turn(played.duel, AiLevel(arguments.level), arguments.seed)))

    def as_data(played: Replay) -> dict[str, object]:
        if played.refused:
            return {"commands": turn(played), "refused": asdict(played.refused)}
        return {"commands": turn(played)}

    def as_text(played: Replay) -> str:
        refused = played.refused
        warning = f"Command {refused.index} is refused: {refused.reason}\n" if refused else ""
        return warning + ("\n".join(turn(played)) or "The duel has ended.")

    return answer_each(arguments, as_data, as_text)
