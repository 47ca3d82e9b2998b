"""The coins that a duel earns, line by line."""

from collections.abc import Iterable
from enum import Enum, auto
from fractions import Fraction
from math import floor

from attrs import evolve, frozen

from engine.progress.holdings import AnyHoldings, Holdings
from engine.progress.skill_tree import Skill, effect

COINS_EACH = 5
QUICK_TURN_SECONDS = 15
WIN_FACTOR = Fraction(2)


@frozen
class Tally:
    """What the player did in a duel."""

    won: bool
    turns: int
    cards_played: int
    quick_turns: int


class CoinSource(Enum):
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

    source: CoinSource
    coins: int
    count: int | None = None
    factor: Fraction | None = None


def reward_lines(
    holdings: Holdings, tally: Tally, difficulty_factor: Fraction = Fraction(1)
) -> tuple[RewardLine, ...]:
    counts = {
        CoinSource.TURNS: tally.turns,
        CoinSource.CARDS_PLAYED: tally.cards_played,
        CoinSource.QUICK_TURNS: tally.quick_turns,
    }
    factors = {
        CoinSource.WIN: WIN_FACTOR if tally.won else 1,
        CoinSource.DIFFICULTY: difficulty_factor,
        CoinSource.WINDFALL: 1 + Fraction(effect(Skill.WINDFALL, holdings.rank(Skill.WINDFALL)), 100),
    }
    lines = [RewardLine(source, count * COINS_EACH, count=count) for source, count in counts.items()]
    # The sum stays exact and is rounded down once. Each line shows how far it moves the rounded sum.
    exact = Fraction(sum(line.coins for line in lines))
    for source, factor in factors.items():
        if factor != 1:
            lines.append(RewardLine(source, floor(exact * factor) - floor(exact), factor=Fraction(factor)))
            exact *= factor
    return tuple(lines)


def pay(holdings: AnyHoldings, lines: Iterable[RewardLine]) -> AnyHoldings:
    """Adds the coins, and as much experience."""
    coins = sum(line.coins for line in lines)
    return evolve(holdings, coins=holdings.coins + coins, experience=holdings.experience + coins)
