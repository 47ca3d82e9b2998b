"""Why a change to a profile is not allowed."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ParamSpec

_Arguments = ParamSpec("_Arguments")


class Refusal(Enum):
    """The base of all reasons. A mode may have its own."""


class ProgressRefusal(Refusal):
    NOT_ENOUGH_COINS = auto()
    NOT_ENOUGH_DUST = auto()
    CHAPTER_CLOSED = auto()
    STAGE_CLOSED = auto()
    WORKSHOP_CLOSED = auto()
    NOT_OWNED = auto()
    ALREADY_OWNED = auto()
    NOT_A_BASE_CARD = auto()
    HIGHEST_RARITY = auto()
    DECK_NEEDS_CARD = auto()
    COLLECTION_TOO_SMALL = auto()
    VALUES_OUT_OF_RANGE = auto()
    DESIGN_EXISTS = auto()
    NAME_MISSING = auto()
    NAME_TOO_LONG = auto()
    NAME_TAKEN = auto()
    ALREADY_IN_DECK = auto()
    NOT_IN_DECK = auto()
    LAST_DECK = auto()
    DECK_TOO_SMALL = auto()
    DECK_TOO_LARGE = auto()
    TOO_MANY_LEGENDS = auto()
    LEGEND_STAYS = auto()
    NO_SKILL_POINT = auto()
    HIGHEST_RANK = auto()
    EARLIER_SKILL_NEEDED = auto()
    LEVEL_TOO_LOW = auto()
    NOTHING_TO_RESET = auto()
    DUEL_IN_PROGRESS = auto()
    NO_DUEL = auto()


class RefusedError(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


def require(condition: object, otherwise: Refusal) -> None:
    if not condition:
        raise RefusedError(otherwise)


def why_not(
    change: Callable[_Arguments, object], *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> Refusal | None:
    """Asks without acting, as in `why_not(upgrade, profile, card)`. Changes are pure, so trying is safe."""
    try:
        change(*args, **kwargs)
    except RefusedError as refused:
        return refused.reason
    return None
