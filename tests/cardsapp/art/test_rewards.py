import pytest

from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import CardBack
from cardsapp.art.icons import Glyph
from cardsapp.art.medals import Metal, draw_medal
from cardsapp.art.paint import canvas
from cardsapp.art.portraits import PortraitPicture
from cardsapp.models.faces import AVATARS, LEGEND_AVATARS, SPECIAL_AVATARS, avatar
from tests.support.art import closest_pair

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_card_backs_differ_even_at_a_glance_in_grey():
    gap, pair = closest_pair({design: CardBack(60, design).render() for design in BackDesign})
    assert gap > 12, pair


def test_the_special_portraits_differ_from_each_other_and_from_the_avatars():
    numbers = (*AVATARS, *SPECIAL_AVATARS, *LEGEND_AVATARS.values())
    faces = {number: PortraitPicture(avatar(number), 48).render() for number in numbers}
    gap, pair = closest_pair(faces)
    assert gap > 9, pair


def test_a_medal_shows_its_metal_and_whether_it_is_earned_without_colour():
    def medal(metal, earned):
        with canvas(64, 64) as (image, painter):
            draw_medal(painter, Glyph.TROPHY, metal, earned, 32, 32, 32)
        return image

    gap, pair = closest_pair(
        {metal: medal(metal, True) for metal in Metal} | {None: medal(Metal.GOLD, False)}
    )
    assert gap > 8, pair
