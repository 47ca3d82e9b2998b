import pytest

from cardsapp.art.portraits import Portrait, PortraitPicture
from engine.cards.elements import Element
from tests.support.art import MAGES, closest_pair

pytestmark = pytest.mark.usefixtures("qapp")


def test_the_hundred_mages_differ_even_at_a_glance_in_grey():
    gap, pair = closest_pair({mage: PortraitPicture(mage, 64).render() for mage in MAGES})
    assert gap > 9, pair


def test_any_higher_number_gives_a_portrait_of_its_own():
    others = [Portrait(Element.WATER, number) for number in (*range(100, 124), 10**9)]
    gap, pair = closest_pair({portrait: PortraitPicture(portrait, 64).render() for portrait in others})
    assert gap > 5, pair
