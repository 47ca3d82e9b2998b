from attrs import evolve

from engine.cards.elements import Element
from engine.career.advice import Advice, Remedy, advice_after_defeat
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Stars
from engine.progress.decks import deck_cards, set_cards
from engine.simulation import deck_adviser
from engine.simulation.deck_adviser import Merit, propose_decks, try_decks
from tests.support.campaign import STAGES, beaten
from tests.support.profiles import beginner

WATER = [f"water {attack}/{life}" for attack in range(1, 7) for life in range(1, 6)]
FIRE_MAGE = StageEncounter(
    next(stage for stage in STAGES if stage.chapter.element is Element.FIRE), Stars.TWO
)


def starter_deck_with(*owned):
    return set_cards(beginner(*owned), deck_cards(beginner()))


def test_someone_with_only_commons_is_not_told_of_rarer_cards():
    assert advice_after_defeat(beginner(), ()).remedy is Remedy.USE_BIG_CARDS


def test_advice_names_what_the_player_owns_and_does_not_use():
    assert advice_after_defeat(starter_deck_with(*WATER), (Element.WATER,)) == Advice(
        Remedy.USE_ELEMENT, 30, Element.WATER
    )
    assert advice_after_defeat(beginner(experience=2000), ()).remedy is Remedy.SPEND_SKILL_POINTS


def test_the_adviser_builds_from_owned_cards_and_finds_the_stronger_element(monkeypatch):
    monkeypatch.setattr(deck_adviser, "DUELS", 12)
    profile = evolve(starter_deck_with(*WATER), stars=beaten(99))
    proposals = propose_decks(profile, FIRE_MAGE)
    assert all(len(set(each.cards) & set(profile.collection)) == 30 for each in proposals)
    assert proposals[0].merits[0] == (Merit.ADVANTAGE, Element.WATER)
    dear = sorted(profile.collection, key=lambda card: -card.cost)[:30]
    chances = {
        trial.deck: trial.chance for trial in try_decks(profile, FIRE_MAGE, [dear, proposals[0].cards])
    }
    assert chances[1] > chances[0]
