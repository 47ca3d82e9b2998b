import re

import pytest

from cardsapp.art.figures import figure_set
from cardsapp.art.portraits import Portrait, PortraitPicture
from cardsapp.storage.campaign import mage_entries
from cardsapp.texts.mages import mage_title
from engine.cards.elements import Element
from tests.support.art import MAGES, closest_pair, speaking
from tests.support.campaign import CAMPAIGN

pytestmark = pytest.mark.usefixtures("qapp")

_WOMAN = r"(?!Der ).*(in|frau|[Mm]utter|dame|hexe)( .*)?"  # by her German title


def test_the_hundred_mages_differ_even_at_a_glance_in_grey():
    gap, pair = closest_pair({mage: PortraitPicture(mage, 64).render() for mage in MAGES})
    assert gap > 9, pair


def test_no_woman_has_a_beard_and_the_gatekeeper_has_her_dog():
    beards = {*figure_set("mages/beards"), "braided-beard", "monocle"}
    with speaking("de"):
        women = [mage for mage in CAMPAIGN.mages.values() if re.fullmatch(_WOMAN, mage_title(mage))]
    assert len(women) > 30
    assert [mage.name for mage in women if mage_entries()[mage.id].look.face in beards] == []
    assert mage_entries()["odda"].look.familiar == "dog"


def test_avatars_keep_their_looks_when_mages_get_new_parts():
    counts = {
        group: len(figure_set(f"mages/{group}")) for group in ("heads", "faces", "beards", "robes", "props")
    }
    assert counts == {"heads": 18, "faces": 11, "beards": 5, "robes": 7, "props": 8}


def test_any_higher_number_gives_a_portrait_of_its_own():
    others = [Portrait(Element.WATER, number) for number in (*range(100, 124), 10**9)]
    gap, pair = closest_pair({portrait: PortraitPicture(portrait, 64).render() for portrait in others})
    assert gap > 5, pair
