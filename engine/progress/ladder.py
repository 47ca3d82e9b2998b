"""The steps of a mage's ladder. Each challenge adds one to those below it."""

from enum import StrEnum

from engine.duel.perks import DuelSkill
from engine.duel.traits import Trait


class Advance(StrEnum):
    """A step that is neither a rank of a skill nor a trait."""

    PICKS = "picks"
    RARER_THIRD = "rarer-third"
    RARER_SIXTH = "rarer-sixth"
    NEUTRAL_SIDE = "neutral-side"
    AI = "ai"
    FIRST_TURN = "first-turn"
    LEGEND = "legend"


LadderStep = Advance | DuelSkill | Trait
Ladder = tuple[LadderStep, ...]

LADDER_STEPS: dict[str, LadderStep] = {step.value: step for step in (*Advance, *DuelSkill, *Trait)}
