"""Why a move on an expedition is not allowed."""

from enum import auto

from engine.progress.refusal import Refusal


class RunRefusal(Refusal):
    NO_EXPEDITION = auto()
    EXPEDITION_IN_PROGRESS = auto()
    LEVEL_CLOSED = auto()
    BAD_SEED = auto()
    NOT_ON_OFFER = auto()
    PICK_CARDS = auto()
    NO_WAY_THERE = auto()
