from cardsapp.texts.mages import closing_line, greeting, mage_title
from tests.support.campaign import MAGES


def test_every_mage_has_words_of_their_own():
    words = {
        text
        for mage in MAGES.values()
        for text in (mage_title(mage), greeting(mage), closing_line(mage, True), closing_line(mage, False))
    }
    assert len(words) == 4 * len(MAGES)
