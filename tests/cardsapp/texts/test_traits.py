import re

import pytest

from cardsapp.texts.traits import trait_explanation
from engine.duel.traits import Trait


@pytest.mark.parametrize("trait", Trait)
def test_a_sentence_names_only_figures_that_its_trait_has(trait):
    assert not {"None", "0", "+0"} & set(trait_explanation(trait).split())


@pytest.mark.parametrize("trait", Trait)
def test_the_players_own_trait_has_the_same_figures_and_names_no_mage(trait):
    own = trait_explanation(trait, own=True)
    assert not re.search(r"\bmage\b", own)
    assert re.findall(r"\d+", own) == re.findall(r"\d+", trait_explanation(trait))
