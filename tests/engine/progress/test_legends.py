from collections import Counter

from attrs import evolve

from cardsapp.storage.legends import shipped_legends
from cardsapp.storage.profiles.format import decode_profile, encode_profile
from engine.cards.elements import Element
from engine.cards.notation import format_card, parse_card
from engine.cards.rarity import Rarity
from engine.modes.campaign.challenges import stage_challenges
from engine.progress import workshop
from engine.progress.deck_text import LineFault, format_deck, parse_deck
from engine.progress.decks import add_card, count_legends, deck_cards, fill, set_cards
from engine.progress.gaining import gain_legend
from engine.progress.refusal import ProgressRefusal, why_not
from tests.support.campaign import STAGES
from tests.support.profiles import beginner

LEGENDS = list(shipped_legends().values())


def with_legends(legends):
    profile = beginner(stages_won=50, dust=1000)
    for legend in legends:
        profile = gain_legend(profile, legend)
    return profile


def test_there_are_six_of_each_element_each_with_its_own_effect():
    assert Counter(card.elements for card in LEGENDS) == {(element,): 6 for element in Element}
    assert len({effect.kind for card in LEGENDS for effect in card.effects}) == 30
    assert all(len(card.effects) == 1 and card.effects[0].surcharge for card in LEGENDS)
    assert [parse_card(format_card(card)) for card in LEGENDS] == LEGENDS


def test_a_deck_holds_three_and_they_do_not_count_towards_the_550():
    profile = with_legends(LEGENDS[:5])
    assert (count_legends(profile.deck.cards), profile.collection.base_count()) == (3, 110)
    assert why_not(add_card, profile, LEGENDS[4]) is ProgressRefusal.TOO_MANY_LEGENDS


def test_fill_takes_the_most_valuable_that_there_is_room_for():
    rare = LEGENDS[9].with_rarity(Rarity.RARE)
    profile = set_cards(with_legends([*LEGENDS[:5], rare]), LEGENDS[:1])
    filled = deck_cards(fill(profile, profile.collection))
    assert (len(filled), count_legends(filled)) == (30, 3) and rare in filled


def test_a_legend_is_upgraded_and_dismantled_but_never_lost_crafted_or_won_twice():
    rare = LEGENDS[0].with_rarity(Rarity.RARE)
    profile = with_legends([rare])
    assert workshop.upgrade(profile, rare).collection[rare].rarity is Rarity.SUPER
    profile = workshop.dismantle(profile, rare)
    assert why_not(workshop.dismantle, profile, rare) is ProgressRefusal.LEGEND_STAYS
    assert why_not(workshop.craft, profile, LEGENDS[1]) is ProgressRefusal.NOT_A_BASE_CARD
    assert gain_legend(profile, rare) == profile


def test_deck_text_finds_a_legend_by_its_id_and_names_a_fourth():
    profile = with_legends(LEGENDS[:4])
    text = format_deck(profile) + f"air 9/9 legend={LEGENDS[3].legend}\n{format_card(LEGENDS[4])}"
    pasted = parse_deck(text, profile.collection)
    assert set(pasted.cards) == set(profile.deck.cards)
    assert [each.fault for each in pasted.problems] == [LineFault.TOO_MANY_LEGENDS, LineFault.NOT_OWNED]


def test_a_saved_legend_follows_its_retuning_and_keeps_its_rarity_and_its_deck():
    today = LEGENDS[0].with_rarity(Rarity.ULTRA)
    decoded = decode_profile(encode_profile(with_legends([evolve(today, base_life=17)])))
    assert decoded.damage == () and decoded.profile == with_legends([today])


def test_no_deck_can_win_by_turn_2_at_the_top_challenges_of_the_last_three_chapters():
    """Only attacks harm a hero, and Ward caps them."""
    for stage in STAGES[70:]:
        mage = stage_challenges(stage)[-1].opponent
        assert 2 * mage.perks.hero_damage_cap < mage.life
