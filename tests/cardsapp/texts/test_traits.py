import pytest

from cardsapp.texts.traits import trait_explanation
from engine.duel.traits import Trait


@pytest.mark.parametrize("trait", Trait)
def test_a_sentence_names_only_figures_that_its_trait_has(trait):
    assert not {"None", "0", "+0"} & set(trait_explanation(trait).split())
