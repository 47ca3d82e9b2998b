import pytest

from engine.career.dueling import start_duel
from engine.career.profile import reset_skills
from engine.duel.perks import DuelSkill
from engine.modes.campaign.encounter import StageEncounter
from engine.progress.levels import experience_for, level_at, level_progress
from engine.progress.refusal import ProgressRefusal, why_not
from engine.progress.skill_tree import MAX_RANKS, Branch, Skill, level_needed
from engine.progress.skills import learn
from tests.support.campaign import STAGES
from tests.support.profiles import beginner


def test_levels():
    assert [experience_for(level) for level in range(4)] == [0, 100, 300, 600]
    for level in range(1, 500):
        assert (level_at(experience_for(level) - 1), level_at(experience_for(level))) == (level - 1, level)
    assert level_progress(350) == (50, 300)


def test_each_level_gives_one_point_and_a_rank_costs_one():
    profile = learn(learn(beginner(experience=300), Skill.MERCHANT), Skill.TOUGH)
    assert (profile.level, profile.skill_points) == (2, 0)
    assert why_not(learn, profile, Skill.STRONG) is ProgressRefusal.NO_SKILL_POINT


@pytest.mark.parametrize("branch", Branch)
def test_a_branch_is_a_path(branch):
    profile = beginner(experience=experience_for(50))
    for place, skill in enumerate(branch.value):
        for later in branch.value[place + 1 :]:
            assert why_not(learn, profile, later) is ProgressRefusal.EARLIER_SKILL_NEEDED
        profile = learn(profile, skill)
    assert profile.ranks == dict.fromkeys(branch.value, 1)


def test_ranks_have_a_limit():
    profile = beginner(experience=experience_for(50), ranks=MAX_RANKS)
    assert MAX_RANKS[Skill.THRIFTY] == 3
    assert {why_not(learn, profile, skill) for skill in Skill} == {ProgressRefusal.HIGHEST_RANK}


def test_a_reset_is_free_but_only_between_duels():
    fresh = beginner(experience=100)
    profile = learn(fresh, Skill.TOUGH)
    assert reset_skills(profile) == fresh
    assert (
        why_not(reset_skills, start_duel(profile, StageEncounter(STAGES[0])))
        is ProgressRefusal.DUEL_IN_PROGRESS
    )


def test_at_one_star_the_player_alone_takes_skills_into_a_duel():
    profile = beginner(experience=600, ranks={Skill.MERCHANT: 1, Skill.TOUGH: 1, Skill.FREE_DRAW: 1})
    player, mage = start_duel(profile, StageEncounter(STAGES[0])).duel.record.start.players
    assert (player.perks.skills, mage.perks.skills) == (((DuelSkill.TOUGH, 1), (DuelSkill.FREE_DRAW, 1)), ())


def test_a_later_rank_of_might_waits_for_its_level():
    needed = level_needed(Skill.TOUGH, 2)
    early, late = (
        beginner(experience=experience_for(each), ranks={Skill.TOUGH: 1}) for each in (needed - 1, needed)
    )
    assert why_not(learn, early, Skill.TOUGH) is ProgressRefusal.LEVEL_TOO_LOW
    assert learn(late, Skill.TOUGH).rank(Skill.TOUGH) == 2
    assert MAX_RANKS[Skill.TOUGH] == MAX_RANKS[Skill.STRONG] == 3
