"""Upgrading, dismantling, crafting and designing cards, all for dust."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.cost import elements_cost, keyword_cost, stat_cost
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.progress.chapters import is_workshop_open, open_elements
from engine.progress.collection import as_common
from engine.progress.decks import MIN_DECK_SIZE, in_deck, within_legend_limit, without
from engine.progress.gaining import DUST_VALUES, gain_card, mark_seen
from engine.progress.holdings import AnyHoldings, Holdings
from engine.progress.names import checked_name, tidy_name
from engine.progress.refusal import ProgressRefusal, RefusedError, require

CRAFT_PRICE = 200
FURTHER_ELEMENT_PRICE = 100


@frozen
class Quote:
    """A design's mana cost and its price in dust, term by term."""

    stat_cost: int
    keyword_costs: tuple[tuple[Keyword, int], ...]
    elements_cost: int
    value_price: int
    elements_price: int

    @property
    def price(self) -> int:
        return self.value_price + self.elements_price


def upgraded(card: Card) -> Card | None:
    """The card at the next rarity, or None for an ultimate rare."""
    return None if card.rarity is Rarity.ULTIMATE else card.with_rarity(Rarity(card.rarity + 1))


def upgrade_price(card: Card) -> int | None:
    better = upgraded(card)
    return DUST_VALUES[better.rarity] if better else None


def upgrade(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    better = upgraded(_owned_copy(holdings, card))
    if better is None:
        raise RefusedError(ProgressRefusal.HIGHEST_RARITY)
    return evolve(
        _pay(holdings, DUST_VALUES[better.rarity]), collection=holdings.collection.with_card(better)
    )


def price_up_to(cards: Iterable[Card], rarity: Rarity) -> int:
    """The price of every tier that these cards lack."""
    return sum(DUST_VALUES[tier] for card in cards for tier in Rarity if card.rarity < tier <= rarity)


def upgrade_up_to(holdings: AnyHoldings, cards: Iterable[Card], rarity: Rarity) -> AnyHoldings:
    """Upgrades all of the cards or none. A card that is rarer already stays as it is."""
    for card in cards:
        while _owned_copy(holdings, card).rarity < rarity:
            holdings = upgrade(holdings, card)
    return holdings


def affordable_upgrades(cards: Sequence[Card], dust: int) -> list[Card]:
    """The cards after spending the dust on the cheapest tiers first, which buys the most of them."""
    raised = list(cards)
    for rarity in Rarity:
        for place, card in enumerate(raised):
            if 0 < (price := price_up_to([card], rarity)) <= dust:
                raised[place], dust = card.with_rarity(rarity), dust - price
    return raised


def upgrade_while_affordable(holdings: AnyHoldings, cards: Sequence[Card]) -> AnyHoldings:
    for card in affordable_upgrades([_owned_copy(holdings, card) for card in cards], holdings.dust):
        holdings = upgrade_up_to(holdings, [card], card.rarity)
    return holdings


def dismantle(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    """The card drops one tier. A common leaves the collection and every deck, unless it is a legend."""
    owned = _owned_copy(holdings, card)
    holdings = evolve(holdings, dust=holdings.dust + DUST_VALUES[owned.rarity])
    if owned.rarity is not Rarity.COMMON:
        lesser = owned.with_rarity(Rarity(owned.rarity - 1))
        return evolve(holdings, collection=holdings.collection.with_card(lesser))
    require(not owned.legend, ProgressRefusal.LEGEND_STAYS)
    require(
        not in_deck(holdings, owned) or len(holdings.deck.cards) > MIN_DECK_SIZE,
        ProgressRefusal.DECK_NEEDS_CARD,
    )
    # With an empty deck one could otherwise dismantle so much that no duel could be played again.
    require(
        len(within_legend_limit(holdings.collection)) > MIN_DECK_SIZE, ProgressRefusal.COLLECTION_TOO_SMALL
    )
    return evolve(
        mark_seen(holdings, [owned]),
        collection=holdings.collection.without(owned),
        decks=tuple(without(deck, owned) for deck in holdings.decks),
    )


def craft(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    require(is_workshop_open(holdings), ProgressRefusal.WORKSHOP_CLOSED)
    require(card.is_base, ProgressRefusal.NOT_A_BASE_CARD)
    require(card not in holdings.collection, ProgressRefusal.ALREADY_OWNED)
    require(card.elements[0] in open_elements(holdings), ProgressRefusal.CHAPTER_CLOSED)
    return gain_card(_pay(holdings, CRAFT_PRICE), as_common(card))


def sketch(
    elements: Iterable[Element],
    attack: int,
    life: int,
    keywords: Iterable[Keyword],
    name: str,
    picture: str | None = None,
) -> Card:
    """The card that these choices give, to preview, `quote` and `design`."""
    return Card(
        tuple(elements) or (Element.NEUTRAL,),
        attack,
        life,
        keywords=keywords,
        name=tidy_name(name),
        picture=picture,
    )


def quote(card: Card) -> Quote:
    attack, life = card.base_attack, card.base_life
    return Quote(
        stat_cost(attack, life),
        tuple((keyword, keyword_cost(keyword, attack, life)) for keyword in card.keywords),
        elements_cost(card.elements),
        2 * as_common(card).value,
        FURTHER_ELEMENT_PRICE * (len(card.elements) - 1),
    )


def design(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    require(is_workshop_open(holdings), ProgressRefusal.WORKSHOP_CLOSED)
    require(
        card.base_attack in BASE_ATTACKS and card.base_life in BASE_LIVES, ProgressRefusal.VALUES_OUT_OF_RANGE
    )
    require(holdings.collection.design_like(card) is None, ProgressRefusal.DESIGN_EXISTS)
    made = evolve(card, rarity=Rarity.COMMON, fused=False, name=checked_name(card.name or ""))
    return gain_card(_pay(holdings, quote(made).price), made)


def _owned_copy(holdings: Holdings, card: Card) -> Card:
    require(is_workshop_open(holdings), ProgressRefusal.WORKSHOP_CLOSED)
    require(card in holdings.collection, ProgressRefusal.NOT_OWNED)
    return holdings.collection[card]


def _pay(holdings: AnyHoldings, dust: int) -> AnyHoldings:
    require(holdings.dust >= dust, ProgressRefusal.NOT_ENOUGH_DUST)
    return evolve(holdings, dust=holdings.dust - dust)
