"""Spending skill points."""

from attrs import evolve

from engine.duel.perks import DuelSkill
from engine.progress.holdings import AnyHoldings, Holdings
from engine.progress.refusal import ProgressRefusal, require
from engine.progress.skill_tree import MAX_RANKS, Skill, level_needed, prerequisite


def learn(holdings: AnyHoldings, skill: Skill) -> AnyHoldings:
    """Spends a point on the next rank."""
    earlier = prerequisite(skill)
    require(holdings.rank(skill) < MAX_RANKS[skill], ProgressRefusal.HIGHEST_RANK)
    require(earlier is None or holdings.rank(earlier), ProgressRefusal.EARLIER_SKILL_NEEDED)
    require(holdings.level >= level_needed(skill, holdings.rank(skill) + 1), ProgressRefusal.LEVEL_TOO_LOW)
    require(holdings.skill_points > 0, ProgressRefusal.NO_SKILL_POINT)
    return evolve(holdings, ranks={**holdings.ranks, skill: holdings.rank(skill) + 1})


def duel_skills(holdings: Holdings) -> dict[DuelSkill, int]:
    return {skill: rank for skill in DuelSkill if (rank := holdings.rank(Skill(skill.value)))}


def could_be_learned(holdings: Holdings) -> bool:
    """Whether the tree allows the ranks, which a rebalanced one may not."""
    return holdings.skill_points >= 0 and all(
        1 <= rank <= MAX_RANKS[skill] and prerequisite(skill) in (None, *holdings.ranks)
        for skill, rank in holdings.ranks.items()
    )
