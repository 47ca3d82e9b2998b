"""`cards review`: what each turn of each duel record gave away."""

from argparse import ArgumentParser, Namespace
from itertools import groupby

from attrs import asdict

from cardsapp.cli.record_files import add_file_arguments, answer_each
from engine.coaching.review import TurnReview, review_turns, turns_of
from engine.duel.commands import format_command
from engine.duel.record import Replay
from engine.duel.record_format import RecordError

# Each turn and each card seen takes a search. A duel between two decks of 60 stays well below both.
MOST_TURNS = 200
MOST_COMMANDS = 2_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same review"
    )
    add_file_arguments(parser)


def run(arguments: Namespace) -> int:
    def reviews(played: Replay) -> list[TurnReview]:
        _check_limits(played)
        return list(review_turns(turns_of(played.record), arguments.seed))

    def as_data(played: Replay) -> dict[str, object]:
        refused = {"refused": asdict(played.refused)} if played.refused else {}
        return {"turns": list(map(_as_data, reviews(played))), **refused}

    def as_text(played: Replay) -> str:
        lines = list(map(_as_line, reviews(played)))
        if played.refused:
            lines.append(f"Command {played.refused.index} is refused: {played.refused.reason}")
        return "\n".join(lines)

    return answer_each(arguments, as_data, as_text)


def _check_limits(played: Replay) -> None:
    if len(played.steps) > MOST_COMMANDS:
        raise RecordError(f"the record has more than {MOST_COMMANDS:,} commands, the limit for a review")
    if sum(1 for _ in groupby(step.player for step in played.steps)) > MOST_TURNS:
        raise RecordError(f"the record has more than {MOST_TURNS} turns, the limit for a review")


def _as_data(review: TurnReview) -> dict[str, object]:
    better = review.better
    return {
        "player": review.turn.player,
        "index": review.turn.index,
        "chance": round(review.chance, 3),
        "loss": review.loss,
        "mark": better and better.mark,
        "better": better and list(map(format_command, better.commands)),
    }


def _as_line(review: TurnReview) -> str:
    line = f"Player {review.turn.player}, turn {review.turn.round}: win chance {review.chance:.0%}"
    if better := review.better:
        commands = ", ".join(map(format_command, better.commands))
        return f"{line}; {better.mark}, gives away {review.loss:.0%}; better: {commands}"
    return line
