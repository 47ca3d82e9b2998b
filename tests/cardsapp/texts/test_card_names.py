import re

import pytest

from cardsapp.texts.cards import card_name, card_summary, fusion_name, keyword_explanation
from engine.cards.card import all_base_cards
from engine.cards.fusion import FusionKind, fuse
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from tests.support.art import speaking

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("language", "form"), [("en", "[A-Z][a-z]+ [A-Z][a-z]+"), ("de", "[A-ZÄÖÜ][a-zäöüß]+")]
)
def test_every_base_card_has_a_well_formed_name_of_its_own(language, form):
    with speaking(language):
        names = [card_name(card) for card in all_base_cards()]
    assert len(set(names)) == 550
    assert [name for name in names if not re.fullmatch(form, name)] == []


@pytest.mark.parametrize(
    ("card", "english", "german"),
    [
        ("fire 10/10", "Sun Dragon", "Sonnendrache"),
        ("fire 10/10 ultimate", "Sun Dragon", "Sonnendrache"),
        ("fire 10/10 taunt", "Elite Sun Sphinx", "Elite-Sonnensphinx"),
        ("fire 12/40", "Sun Dragon Colossus", "Sonnendrache (Koloss)"),
        ("fire 3/3 fused", "Inferno", "Inferno"),
        ("water+earth+neutral 3/3", "Mud", "Schlamm"),
        ('fire 3/3 "<b>{name}</b> %1"', "<b>{name}</b> %1", "<b>{name}</b> %1"),
        ('fire 10/10 " "', "Sun Dragon", "Sonnendrache"),
    ],
)
def test_names(card, english, german):
    assert card_name(parse_card(card)) == english
    with speaking("de"):
        assert card_name(parse_card(card)) == german


def test_fire_and_water_make_steam():
    assert card_name(fuse(parse_card("fire 1/1"), parse_card('water 2/2 "Nessie"'))) == "Steam"


@pytest.mark.parametrize("language", ["en", "de"])
def test_fusions_and_keywords_each_have_their_own_words(language):
    with speaking(language):
        assert len(set(map(fusion_name, FusionKind))) == len(FusionKind)
        assert len(set(map(keyword_explanation, Keyword))) == len(Keyword)


def test_a_summary_says_all_that_the_face_shows():
    with speaking("de"):
        summary = card_summary(parse_card("fire+water 4/5 rare taunt fused"))
    assert summary == "Dampf, Feuer + Wasser, Rare, Kosten 4, Angriff 5, Leben 6, Spott"
