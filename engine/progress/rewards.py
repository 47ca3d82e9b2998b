"""The coins that a duel earns, line by line."""

from enum import Enum, auto
from fractions import Fraction
from math import floor

from attrs import evolve, frozen

from engine.duel.ai_level import AiLevel
from engine.progress.campaign import STAGES, Stage, is_beaten
from engine.progress.encounter import Encounter
from engine.progress.profile import Profile
from engine.progress.skill_tree import Skill, effect

COINS_EACH = 5
QUICK_TURN_SECONDS = 15
WIN_FACTOR = Fraction(2)
DIFFICULTY_FACTORS = {AiLevel.EASY: Fraction(1), AiLevel.NORMAL: Fraction(3, 2), AiLevel.HARD: Fraction(2)}


@frozen
class Tally:
    """What the player did in a duel."""

    won: bool
    turns: int
    cards_played: int
    quick_turns: int


class Source(Enum):
    TURNS = auto()
    CARDS_PLAYED = auto()
    QUICK_TURNS = auto()
    WIN = auto()
    DIFFICULTY = auto()
    WINDFALL = auto()
    FIRST_WIN = auto()


@frozen
class RewardLine:
    """`coins` is what the line adds. It comes from a `count` of things, a `factor`, or neither."""

    source: Source
    coins: int
    count: int | None = None
    factor: Fraction | None = None


def first_win(profile: Profile, encounter: Encounter, tally: Tally) -> Stage | None:
    """The stage that this duel beats for the first time."""
    stage = STAGES[encounter.mage]
    return stage if tally.won and not encounter.quick and not is_beaten(profile, stage) else None


def reward_lines(profile: Profile, encounter: Encounter, tally: Tally) -> tuple[RewardLine, ...]:
    counts = {
        Source.TURNS: tally.turns,
        Source.CARDS_PLAYED: tally.cards_played,
        Source.QUICK_TURNS: tally.quick_turns,
    }
    factors = {
        Source.WIN: WIN_FACTOR if tally.won else 1,
        Source.DIFFICULTY: DIFFICULTY_FACTORS[encounter.level] if encounter.quick else 1,
        Source.WINDFALL: 1 + Fraction(effect(Skill.WINDFALL, profile.rank(Skill.WINDFALL)), 100),
    }
    lines = [RewardLine(source, count * COINS_EACH, count=count) for source, count in counts.items()]
    # The sum stays exact and is rounded down once. Each line shows how far it moves the rounded sum.
    exact = Fraction(sum(line.coins for line in lines))
    for source, factor in factors.items():
        if factor != 1:
            lines.append(RewardLine(source, floor(exact * factor) - floor(exact), factor=Fraction(factor)))
            exact *= factor
    if stage := first_win(profile, encounter, tally):
        lines.append(RewardLine(Source.FIRST_WIN, stage.reward))
    return tuple(lines)


def pay(profile: Profile, encounter: Encounter, tally: Tally) -> Profile:
    """Coins, as much experience, and the next stage after a first win."""
    coins = sum(line.coins for line in reward_lines(profile, encounter, tally))
    return evolve(
        profile,
        coins=profile.coins + coins,
        experience=profile.experience + coins,
        duels_won=profile.duels_won + tally.won,
        stages_won=profile.stages_won + (first_win(profile, encounter, tally) is not None),
    )
