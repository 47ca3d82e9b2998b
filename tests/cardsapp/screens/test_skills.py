import pytest

from cardsapp.shell import routes
from engine.progress.skill_tree import Skill
from tests.support.card_screens import learn_skill, visit
from tests.support.game import click, toast
from tests.support.profiles import beginner


@pytest.mark.parametrize("by_pad", [False, True], ids=["mouse", "pad"])
def test_points_are_spent_along_a_path(game, pad, by_pad):
    screen, pad = visit(game, routes.SkillsRoute(), beginner(experience=300)), pad if by_pad else None
    learn_skill(game, Skill.WINDFALL, pad)
    assert toast(game) == "Learn the skill before this one first."
    for skill in (Skill.MERCHANT, Skill.WINDFALL, Skill.WINDFALL):
        learn_skill(game, skill, pad)
    assert game.profile.current.ranks == {Skill.MERCHANT: 1, Skill.WINDFALL: 1}
    assert toast(game).startswith("You have no skill point.")
    assert screen.details.ranks.accessibleName().splitlines()[:2] == [
        "Now: rank 1: Duels earn 10% more coins.",
        "Next: rank 2: Duels earn 20% more coins.",
    ]


def test_a_reset_asks_and_gives_every_point_back(game):
    visit(game, routes.SkillsRoute(), beginner(experience=300, ranks={Skill.TOUGH: 2}))
    click(game, "Reset")
    assert game.profile.current.skill_points == 0
    click(game, "Reset")
    assert game.profile.current.skill_points == 2
