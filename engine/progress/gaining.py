"""How cards arrive in the collection."""

from collections.abc import Iterable

from attrs import evolve

from engine.cards.card import Card
from engine.cards.rarity import Rarity
from engine.progress.collection import as_common
from engine.progress.decks import MAX_DECK_SIZE, MOST_LEGENDS, add_card, count_legends
from engine.progress.holdings import AnyHoldings, Holdings

DUST_VALUES = {
    Rarity.COMMON: 50,
    Rarity.RARE: 100,
    Rarity.SUPER: 200,
    Rarity.ULTRA: 500,
    Rarity.ULTIMATE: 1000,
}


def gain_card(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    """The card is marked as new. One not owned before also joins the deck, if that has room."""
    with_it = (*holdings.deck.cards, card)
    has_room = len(with_it) <= MAX_DECK_SIZE and count_legends(with_it) <= MOST_LEGENDS
    joins_deck = has_room and card not in holdings.collection
    holdings = evolve(
        holdings,
        collection=holdings.collection.with_card(card),
        new_cards=holdings.new_cards | {as_common(card)},
    )
    return add_card(holdings, card) if joins_deck else holdings


def gain_legend(holdings: AnyHoldings, legend: Card) -> AnyHoldings:
    """A legend is won once, so dismantling it and winning it again gives no dust."""
    return holdings if legend in holdings.collection else gain_card(holdings, legend)


def is_new(holdings: Holdings, card: Card) -> bool:
    return as_common(card) in holdings.new_cards


def mark_seen(holdings: AnyHoldings, cards: Iterable[Card]) -> AnyHoldings:
    return evolve(holdings, new_cards=holdings.new_cards - set(map(as_common, cards)))
