"""The skill tree: four paths of skills, their ranks and what a rank gives."""

from enum import Enum, StrEnum

from engine.progress import tuning


class Skill(StrEnum):
    PACK_LUCK = "pack-luck"
    GUARANTEE = "guarantee"
    MERCHANT = "merchant"
    WINDFALL = "windfall"
    DUST_COLLECTOR = "dust-collector"
    TOUGH = "tough"
    STRONG = "strong"
    FREE_DRAW = "free-draw"
    STRONG_START = "strong-start"
    THRIFTY = "thrifty"


class Branch(Enum):
    """The value is the path, from its root."""

    LUCK = (Skill.PACK_LUCK, Skill.GUARANTEE)
    ECONOMY = (Skill.MERCHANT, Skill.WINDFALL, Skill.DUST_COLLECTOR)
    MIGHT = (Skill.TOUGH, Skill.STRONG)
    WISDOM = (Skill.FREE_DRAW, Skill.STRONG_START, Skill.THRIFTY)


MAX_RANKS = {
    Skill.PACK_LUCK: tuning.PACK_LUCK_RANKS,
    Skill.GUARANTEE: 1,
    Skill.MERCHANT: tuning.MERCHANT_RANKS,
    Skill.WINDFALL: tuning.WINDFALL_RANKS,
    Skill.DUST_COLLECTOR: tuning.DUST_COLLECTOR_RANKS,
    Skill.TOUGH: len(tuning.TOUGH_LEVELS),
    Skill.STRONG: len(tuning.STRONG_LEVELS),
    Skill.FREE_DRAW: tuning.FREE_DRAW_RANKS,
    Skill.STRONG_START: len(tuning.STRONG_START_LEVELS),
    Skill.THRIFTY: 3,
}

_LEVELS = {
    Skill.TOUGH: tuning.TOUGH_LEVELS,
    Skill.STRONG: tuning.STRONG_LEVELS,
    Skill.STRONG_START: tuning.STRONG_START_LEVELS,
}

_STEP = {
    Skill.PACK_LUCK: tuning.PACK_LUCK_POINTS,
    Skill.MERCHANT: tuning.MERCHANT_PERCENT,
    Skill.WINDFALL: tuning.WINDFALL_PERCENT,
    Skill.DUST_COLLECTOR: tuning.DUST_COLLECTOR_PERCENT,
}


def prerequisite(skill: Skill) -> Skill | None:
    """The skill before it on its path."""
    path = next(branch.value for branch in Branch if skill in branch.value)
    place = path.index(skill)
    return path[place - 1] if place else None


def level_needed(skill: Skill, rank: int) -> int:
    return _LEVELS[skill][rank - 1] if skill in _LEVELS else 0


def effect(skill: Skill, rank: int) -> int:
    """A rank's effect: per cent for the skills that work in per cent, and the rank itself for the others."""
    return rank * _STEP.get(skill, 1)
