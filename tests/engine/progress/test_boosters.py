from collections import Counter
from math import sqrt
from random import Random

import pytest
from attrs import evolve

from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.notation import parse_card as card
from engine.cards.rarity import Rarity
from engine.progress import boosters, tuning
from engine.progress.decks import in_deck, set_cards
from engine.progress.holdings import Gain
from engine.progress.refusal import ProgressRefusal, why_not
from engine.progress.skill_tree import Skill
from tests.support.profiles import beginner


def take(profile, *texts):
    profile, pulls = boosters.take_cards(profile, [card(text) for text in texts])
    return profile, [(pull.gain, pull.dust) for pull in pulls]


def assert_near(count, draws, chance):
    """Within four standard deviations."""
    assert abs(count - draws * chance) < 4 * sqrt(draws * chance * (1 - chance))


def test_the_odds_over_100_000_packs():
    profile, random = beginner(), Random(1)
    first_cards, all_cards, values = Counter(), Counter(), Counter()
    for _ in range(100_000):
        pack = boosters.roll_booster(profile, Element.FIRE, random)
        rarities = [card.rarity for card in pack]
        assert len(pack) == tuning.BOOSTER_SIZE and max(rarities) >= Rarity.RARE
        first_cards[rarities[0]] += 1
        all_cards.update(rarities)
        values.update((card.elements, card.base_attack, card.base_life) for card in pack)
    for rarity, chance in zip(Rarity, (0.45, 0.25, 0.15, 0.10, 0.05), strict=True):
        assert_near(first_cards[rarity], 100_000, chance)
        assert_near(all_cards[rarity], all_cards.total(), boosters.real_odds(profile)[rarity])
    assert set(values) == {(c.elements, c.base_attack, c.base_life) for c in base_cards(Element.FIRE)}
    for count in values.values():
        assert_near(count, values.total(), 1 / 110)


def test_guarantee_raises_the_last_card_to_super_rare():
    lucky = beginner(ranks={Skill.PACK_LUCK: 1})
    sure = evolve(lucky, ranks={Skill.PACK_LUCK: 1, Skill.GUARANTEE: 1})
    seen = Counter()
    for seed in range(5000):
        plain, raised = (boosters.roll_booster(p, Element.AIR, Random(seed)) for p in (lucky, sure))
        if max(card.rarity for card in plain) >= Rarity.SUPER:
            assert raised == plain
        else:
            assert raised == [*plain[:-1], plain[-1].with_rarity(Rarity.SUPER)]
        seen.update(card.rarity for card in raised)
    for rarity, chance in boosters.real_odds(sure).items():
        assert_near(seen[rarity], seen.total(), chance)


def test_pack_luck_moves_chance_from_common_to_each_other_rarity():
    step = 2 * tuning.PACK_LUCK_POINTS
    percent = boosters.rarity_percent(beginner(ranks={Skill.PACK_LUCK: 2}))
    assert list(percent.values()) == [45 - 4 * step, 25 + step, 15 + step, 10 + step, 5 + step]


def test_prices_and_the_merchant():
    assert [boosters.booster_price(beginner(), element) for element in Element] == [200, 200, 200, 200, 100]
    merchant = beginner(ranks={Skill.MERCHANT: 3})
    assert boosters.booster_price(merchant, Element.FIRE) == 200 - 6 * tuning.MERCHANT_PERCENT


def test_a_booster_needs_its_chapter_and_its_price():
    buy = boosters.buy_boosters
    assert why_not(buy, beginner(coins=999, stages_won=9), Element.FIRE) is ProgressRefusal.CHAPTER_CLOSED
    assert (
        why_not(buy, beginner(coins=399, stages_won=10), Element.FIRE, 2) is ProgressRefusal.NOT_ENOUGH_COINS
    )
    bought = buy(beginner(coins=400, experience=400, stages_won=10), Element.FIRE, 2)
    assert (bought.coins, bought.experience, len(bought.unseen_boosters)) == (0, 400, 2)


def test_a_new_card_joins_the_deck_only_while_it_has_under_60():
    profile, pulls = take(
        set_cards(beginner(), base_cards(Element.NEUTRAL)[:59]), "fire 1/1", "fire 2/2 rare"
    )
    assert pulls == [(Gain.NEW, 0), (Gain.NEW, 0)]
    assert in_deck(profile, card("fire 1/1")) and not in_deck(profile, card("fire 2/2"))
    assert profile.collection.get(card("fire 2/2")) == card("fire 2/2 rare")


def test_cards_are_taken_in_order_and_the_lesser_copy_turns_to_dust():
    profile, pulls = take(beginner(), "air 1/1 rare", "air 1/1 ultra", "air 1/1 super", "air 1/1 ultra")
    assert pulls == [(Gain.NEW, 0), (Gain.UPGRADE, 100), (Gain.DUST, 200), (Gain.DUST, 500)]
    assert (profile.dust, profile.collection.get(card("air 1/1")).rarity) == (800, Rarity.ULTRA)


@pytest.mark.parametrize(("rarity", "dust"), list(zip(Rarity, (50, 100, 200, 500, 1000), strict=True)))
def test_dust_values_and_the_dust_collector(rarity, dust):
    profile, copy = beginner("air 1/1 ultimate"), f"air 1/1 {rarity.word}"
    assert take(profile, copy)[0].dust == dust
    collector = evolve(profile, ranks={Skill.DUST_COLLECTOR: 2})
    assert take(collector, copy)[0].dust == dust + dust * 2 * tuning.DUST_COLLECTOR_PERCENT // 100


def test_the_same_boosters_come_however_they_are_bought():
    profile = beginner(coins=300)
    at_once = boosters.buy_boosters(profile, Element.NEUTRAL, 3)
    for _ in range(3):
        profile = boosters.buy_boosters(profile, Element.NEUTRAL)
    assert profile == at_once
    assert len(set(at_once.unseen_boosters)) == 3
    assert boosters.mark_boosters_seen(at_once, 2).unseen_boosters == at_once.unseen_boosters[2:]
