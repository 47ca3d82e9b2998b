import pytest
from PySide6.QtCore import QRect

from cardsapp.art.card_effects import LEAST_PIXELS, fitted_effects
from cardsapp.art.card_name import fitted_name
from cardsapp.art.cards import CardFace, MissingCard, Thumbnail, WholeCard
from cardsapp.art.icons import draw_effect
from cardsapp.art.legend_pictures import legend_picture
from cardsapp.art.paint import canvas
from cardsapp.storage.legends import shipped_legends
from cardsapp.texts.effects import effect_name, effect_sentence
from engine.cards.effects import EffectKind
from engine.cards.fusion import fuse
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from tests.support.art import closest_pair, difference, greys, speaking

pytestmark = pytest.mark.usefixtures("qapp")

LEGENDS = shipped_legends()


def test_each_legend_has_a_picture_of_its_own():
    assert all(map(legend_picture, LEGENDS.values()))
    gap, pair = closest_pair({name: Thumbnail(card, 48).render() for name, card in LEGENDS.items()})
    assert gap > 20, pair


def test_a_legends_rarities_can_be_told_apart_in_grey():
    card = LEGENDS["leviathan"]
    gap, pair = closest_pair({each: CardFace(card.with_rarity(each), 100).render() for each in Rarity}, 64)
    assert gap > 2, pair


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_legend_says_its_whole_sentence_readably_and_a_small_one_names_its_effect(language):
    with speaking(language):
        for card in LEGENDS.values():
            text = fitted_effects(card, 125)
            assert " ".join(text.lines) == effect_sentence(card.effects[0])
            assert text.size * 125 / 250 >= LEAST_PIXELS
            assert fitted_effects(card, 82).lines == (effect_name(card.effects[0]),)
            assert len(fitted_name(card, 125).lines) == 1


def test_a_fusion_shows_the_effects_that_it_carries():
    fusion = fuse(LEGENDS["ashhorn"], LEGENDS["sparkwing"])
    assert " ".join(fitted_effects(fusion, 250).lines) == " ".join(map(effect_sentence, fusion.effects))
    plain = parse_card(f"fire+air {fusion.base_attack}/{fusion.base_life} fused")
    panels = (greys(CardFace(card, 250).render().copy(QRect(30, 240, 220, 60))) for card in (fusion, plain))
    assert difference(*panels) > 40


def test_each_effect_has_its_own_icon():
    def icon(kind):
        with canvas(32, 32) as (image, painter):
            draw_effect(painter, kind, 16, 16, 15)
        return image

    gap, pair = closest_pair({kind: icon(kind) for kind in EffectKind})
    assert gap > 6, pair


@pytest.mark.parametrize("kind", [WholeCard, MissingCard, Thumbnail])
def test_a_legend_that_a_record_has_made_up_is_drawn_as_the_creature_of_its_values(kind):
    made_up, other = (parse_card(f"fire 5/5 blaze=4+2 legend={name}") for name in ("yeti", "nessie"))
    assert kind(made_up, 100).render() == kind(other, 100).render() != kind(LEGENDS["ashhorn"], 100).render()
