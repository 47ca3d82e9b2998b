"""The parts of a profile that can be damaged, each by itself."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any

from attrs import frozen


class Part(Enum):
    NAME = auto()
    COLLECTION = auto()
    PURSE = auto()
    CAMPAIGN = auto()
    PROPOSAL = auto()
    OTHER = auto()
    DECK = auto()
    FORMER_DECKS = auto()
    SKILLS = auto()
    NEW_MARKS = auto()
    FUSION_BOOK = auto()
    PUZZLES = auto()
    UNSEEN_BOOSTERS = auto()
    DUEL = auto()
    UNFILED_DUELS = auto()
    EXPEDITION = auto()
    PAST_RUNS = auto()
    ACHIEVEMENTS = auto()


@frozen
class Damage:
    """A part that was bad. `name` says which deck, or the slot of which duel.

    A part that is `restored` was taken from an earlier state.
    """

    part: Part
    name: str = ""
    restored: bool = False


# What was wrong, and the fields that replace it.
Repairs = Iterator[tuple[Damage, dict[str, Any]]]
