"""A lost duel, and its review."""

from functools import cache
from pathlib import Path

from cardsapp.models.heroes import duel_cast, with_cast
from cardsapp.models.review import DuelReview
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, ReplayFacts, with_facts
from cardsapp.storage.records import read_record, write_record
from engine.coaching.review import review_with_replies, turns_of
from tests.support.duels import CAST, position


@cache
def lost_duel():
    return with_cast(read_record(Path(__file__).parents[1] / "data" / "lost_duel.json"), CAST)


@cache
def _reviewed_turns():
    return tuple(review_with_replies(turns_of(lost_duel()), 0))


def finished_review():
    return DuelReview(lost_duel(), done=list(_reviewed_turns()))


def missed_win(commands=("end", "concede")):
    """Playing the card makes a pair of air, which wins."""
    own = {"hand": ['air 3/3 "Gust"'], "board": ['air 2/2 "Puff"']}
    return position(own, {"life": 5}, commands=commands)


def file_replay(game, number, record, encounter, finished=None):
    shown = with_cast(record, duel_cast(encounter, game.profile.current))
    path = game.profile.folder / REPLAY_FOLDER / f"{number:05}-{encounter.mage.name.lower()}.json"
    write_record(path, with_facts(shown, ReplayFacts(encounter, "Tide", finished)))
    return path
