"""The cards that options give or take."""

from collections import Counter
from functools import cache
from random import Random

from engine.cards.card import Card, base_cards
from engine.cards.elements import BEATS, Element
from engine.cards.rarity import Rarity
from engine.modes.expedition import tuning
from engine.modes.expedition.consequences import AddCards, Cards, raised
from engine.modes.expedition.lands import STEPS_PER_LAND
from engine.modes.expedition.run import BUNDLE_SIZE, Run
from engine.progress.curve import fighting_power, mana_curve


def held_elements(run: Run) -> list[Element]:
    """The elements that the deck has, the most frequent first. Neutral has no pair, and is left out."""
    counts = Counter(element for card in run.deck for element in card.elements if element in BEATS)
    return sorted(counts, key=lambda element: (-counts[element], element))


def leading_elements(run: Run) -> list[Element]:
    """The two elements to which the deck leans, as far as it has any."""
    return held_elements(run)[:2]


def own_element(run: Run, random: Random) -> Element:
    """The deck's first element, or any for a deck of neutral cards."""
    return next(iter(held_elements(run)), random.choice(list(BEATS)))


def prize_tier(run: Run) -> float:
    return tuning.PRIZE_TIERS[run.step // STEPS_PER_LAND]


def bundle(run: Run, element: Element, tier: float, random: Random, size: int = BUNDLE_SIZE) -> AddCards:
    """Cards new to the deck, along the mana curve. A fraction of `tier` is the chance of one more."""
    tier += tuning.NEUTRAL_RARE_CHANCE * (element is Element.NEUTRAL)
    tier += tuning.LOYAL_RARE_CHANCE * (element in leading_elements(run))
    # A generator of its own, so that what the deck holds does not change the other options.
    random, taken = Random(random.random()), {card.with_rarity(Rarity.COMMON) for card in run.deck}
    costs, cards = list(mana_curve().elements()), list[Card]()
    while len(cards) < size:
        card = max(
            random.choices(_of_cost(element, random.choice(costs)), k=tuning.OFFER_QUALITY),
            key=fighting_power,
        )
        tiers = int(tier + random.random())
        if card not in taken:
            taken.add(card)
            cards.append(raised(card, tiers))
    return AddCards(tuple(sorted(cards, key=lambda card: card.cost)))


@cache
def _of_cost(element: Element, cost: int) -> Cards:
    return tuple(card for card in base_cards(element) if card.cost == cost and card.base_attack)


def new_legends(run: Run, random: Random) -> list[Card]:
    """The legends that the deck lacks, in random order but those of its leading elements first."""
    held, leading = {card.legend for card in run.deck}, set(leading_elements(run))
    legends = random.sample(run.pools.legends, len(run.pools.legends))
    return sorted(
        (card for card in legends if card.legend not in held),
        key=lambda card: leading.isdisjoint(card.elements),
    )


def legend_prize(run: Run, legend: Card) -> AddCards:
    return AddCards((raised(legend, int(prize_tier(run) + 1)),))


def dead_weight(run: Run, count: int) -> Cards:
    """Neutral cards without attack, the cheapest that the deck does not have yet."""
    harmless = [card for card in base_cards(Element.NEUTRAL) if not card.base_attack and card.cost]
    return tuple(sorted(harmless, key=run.deck.__contains__)[:count])


def rarest_cards(run: Run, count: int) -> Cards:
    """The rarest cards, and of equals the cheapest, which gain the most from it. Commons are left out."""
    return tuple(card for card in sorted(run.deck, key=lambda card: -card.rarity)[:count] if card.rarity)
