"""The mana curve, and picking 30 cards by it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from random import Random

from engine.cards.card import Card
from engine.progress import tuning

HIGHEST_CURVE_COST = len(tuning.MANA_CURVE)


def mana_curve(cost_cap: int = HIGHEST_CURVE_COST) -> Counter[int]:
    """Places by cost. Those above the cap are shared out among the others, in proportion."""
    weights = dict(enumerate(tuning.MANA_CURVE[:cost_cap], start=1))
    places = Counter(weights)
    for _ in range(sum(tuning.MANA_CURVE[cost_cap:])):
        places[max(weights, key=lambda cost: (weights[cost] / (places[cost] + 0.5), cost))] += 1
    return places


def fighting_power(card: Card) -> int:
    """A rough measure of how well a card fights, to rank cards of one cost."""
    return card.attack * card.life


def pick_by_curve(
    pool: Iterable[Card],
    cost_cap: int,
    quality: float,
    random: Random,
    merit: Callable[[Card], float] = fighting_power,
) -> tuple[Card, ...]:
    """Different cards for all the curve's places, cheapest first.

    `quality` runs from -1, the cards of least `merit`, through 0, any card of the cost, to 1, the best.
    """
    by_cost: defaultdict[int, list[Card]] = defaultdict(list)
    for card in pool:
        if card.cost <= cost_cap:
            by_cost[card.cost].append(card)
    left = {cost: _best_last(by_cost[cost], quality, random, merit) for cost in range(cost_cap + 1)}

    picked, unfilled = [], []
    for cost in mana_curve(cost_cap).elements():
        if left[cost]:
            picked.append(left[cost].pop())
        else:
            unfilled.append(cost)
    for cost in unfilled:
        _, _, nearest = min((abs(other - cost), -other, other) for other in left if left[other])
        picked.append(left[nearest].pop())
    return tuple(sorted(picked, key=lambda card: card.cost))


def _best_last(
    cards: list[Card], quality: float, random: Random, merit: Callable[[Card], float]
) -> list[Card]:
    ranked = sorted(cards, key=lambda card: (merit(card), random.random()))
    appeal = {
        card: quality * rank / len(ranked) + (1 - abs(quality)) * random.random()
        for rank, card in enumerate(ranked)
    }
    return sorted(ranked, key=appeal.__getitem__)
