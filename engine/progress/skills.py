"""Spending skill points."""

from attrs import evolve

from engine.duel.perks import DuelSkill
from engine.progress.profile import Profile
from engine.progress.refusal import Refusal, require
from engine.progress.skill_tree import MAX_RANKS, Skill, prerequisite


def learn(profile: Profile, skill: Skill) -> Profile:
    """Spends a point on the next rank."""
    earlier = prerequisite(skill)
    require(profile.rank(skill) < MAX_RANKS[skill], Refusal.HIGHEST_RANK)
    require(earlier is None or profile.rank(earlier), Refusal.EARLIER_SKILL_NEEDED)
    require(profile.skill_points > 0, Refusal.NO_SKILL_POINT)
    return evolve(profile, ranks={**profile.ranks, skill: profile.rank(skill) + 1})


def reset_skills(profile: Profile) -> Profile:
    require(profile.ranks, Refusal.NOTHING_TO_RESET)
    require(profile.duel is None, Refusal.DUEL_IN_PROGRESS)
    return evolve(profile, ranks={})


def duel_skills(profile: Profile) -> dict[DuelSkill, int]:
    return {skill: rank for skill in DuelSkill if (rank := profile.rank(Skill(skill.value)))}
