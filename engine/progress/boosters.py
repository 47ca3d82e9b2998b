"""Buying boosters. Their cards are taken at once; turning them over only shows what happened."""

from collections.abc import Iterable
from random import Random

from attrs import evolve

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.progress import tuning
from engine.progress.chapters import open_elements
from engine.progress.collection import as_common
from engine.progress.gaining import DUST_VALUES, gain_card
from engine.progress.holdings import AnyHoldings, Booster, Gain, Holdings, Pull
from engine.progress.refusal import ProgressRefusal, require
from engine.progress.skill_tree import Skill, effect

_NEUTRAL_PRICE = 100
_ELEMENT_PRICE = 200
_PERCENT_ABOVE_COMMON = {Rarity.RARE: 25, Rarity.SUPER: 15, Rarity.ULTRA: 10, Rarity.ULTIMATE: 5}


def booster_price(holdings: Holdings, element: Element) -> int:
    price = _NEUTRAL_PRICE if element is Element.NEUTRAL else _ELEMENT_PRICE
    return price * (100 - effect(Skill.MERCHANT, holdings.rank(Skill.MERCHANT))) // 100


def affordable_boosters(holdings: Holdings, element: Element) -> int:
    return holdings.coins // booster_price(holdings, element)


def rarity_percent(holdings: Holdings) -> dict[Rarity, int]:
    """The chances of each card as it is drawn, before the last card may be raised."""
    luck = effect(Skill.PACK_LUCK, holdings.rank(Skill.PACK_LUCK))
    rarer = {rarity: percent + luck for rarity, percent in _PERCENT_ABOVE_COMMON.items()}
    return {Rarity.COMMON: 100 - sum(rarer.values())} | rarer


def guaranteed_rarity(holdings: Holdings) -> Rarity:
    return Rarity.SUPER if holdings.rank(Skill.GUARANTEE) else Rarity.RARE


def real_odds(holdings: Holdings) -> dict[Rarity, float]:
    """The share of all booster cards that has each rarity, from 0 to 1, the raised cards included."""
    odds = {rarity: percent / 100 for rarity, percent in rarity_percent(holdings).items()}
    floor = guaranteed_rarity(holdings)
    below = [rarity for rarity in Rarity if rarity < floor]
    others_below = sum(odds[rarity] for rarity in below) ** (tuning.BOOSTER_SIZE - 1)
    for rarity in below:
        raised = others_below * odds[rarity] / tuning.BOOSTER_SIZE
        odds[rarity] -= raised
        odds[floor] += raised
    return odds


def roll_booster(holdings: Holdings, element: Element, random: Random) -> list[Card]:
    percent = rarity_percent(holdings)
    rarities = random.choices(list(percent), list(percent.values()), k=tuning.BOOSTER_SIZE)
    if max(rarities) < guaranteed_rarity(holdings):
        rarities[-1] = guaranteed_rarity(holdings)
    cards = random.choices(base_cards(element), k=tuning.BOOSTER_SIZE)
    return [card.with_rarity(rarity) for card, rarity in zip(cards, rarities, strict=True)]


def check_purchase(holdings: Holdings, element: Element, count: int = 1) -> None:
    require(element in open_elements(holdings), ProgressRefusal.CHAPTER_CLOSED)
    require(count <= affordable_boosters(holdings, element), ProgressRefusal.NOT_ENOUGH_COINS)


def buy_boosters(holdings: AnyHoldings, element: Element, count: int = 1) -> AnyHoldings:
    """What came of them is added to `unseen_boosters`."""
    check_purchase(holdings, element, count)
    for _ in range(count):
        cards = roll_booster(holdings, element, holdings.random("booster", holdings.boosters_bought))
        holdings, pulls = take_cards(holdings, cards)
        holdings = evolve(
            holdings,
            coins=holdings.coins - booster_price(holdings, element),
            boosters_bought=holdings.boosters_bought + 1,
            unseen_boosters=(*holdings.unseen_boosters, Booster(element, pulls)),
        )
    return holdings


def take_cards(holdings: AnyHoldings, cards: list[Card]) -> tuple[AnyHoldings, tuple[Pull, ...]]:
    """Takes the cards in order, so that a card can meet its own copy from the same booster."""
    pulls = []
    for card in cards:
        pull = _pull(holdings, card)
        if pull.gain is not Gain.DUST:
            holdings = gain_card(holdings, card)
        pulls.append(pull)
    return evolve(holdings, dust=holdings.dust + sum(pull.dust for pull in pulls)), tuple(pulls)


def new_cards_of(boosters: Iterable[Booster]) -> list[Card]:
    """The cards that were not owned before, as commons."""
    return [as_common(pull.card) for booster in boosters for pull in booster.pulls if pull.gain is Gain.NEW]


def mark_boosters_seen(holdings: AnyHoldings, count: int) -> AnyHoldings:
    """The first `count` unseen boosters have been shown."""
    return evolve(holdings, unseen_boosters=holdings.unseen_boosters[count:])


def _pull(holdings: Holdings, card: Card) -> Pull:
    owned = holdings.collection.get(card)
    if owned is None:
        return Pull(card, Gain.NEW)
    percent = 100 + effect(Skill.DUST_COLLECTOR, holdings.rank(Skill.DUST_COLLECTOR))
    dust = DUST_VALUES[min(card.rarity, owned.rarity)] * percent // 100
    return Pull(card, Gain.UPGRADE if card.rarity > owned.rarity else Gain.DUST, dust)
