"""How cards arrive in the collection."""

from collections.abc import Iterable

from attrs import evolve

from engine.cards.card import Card
from engine.cards.rarity import Rarity
from engine.progress.collection import as_common
from engine.progress.decks import MAX_DECK_SIZE, add_card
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
    joins_deck = card not in holdings.collection and len(holdings.deck.cards) < MAX_DECK_SIZE
    holdings = evolve(
        holdings,
        collection=holdings.collection.with_card(card),
        new_cards=holdings.new_cards | {as_common(card)},
    )
    return add_card(holdings, card) if joins_deck else holdings


def is_new(holdings: Holdings, card: Card) -> bool:
    return as_common(card) in holdings.new_cards


def mark_seen(holdings: AnyHoldings, cards: Iterable[Card]) -> AnyHoldings:
    return evolve(holdings, new_cards=holdings.new_cards - set(map(as_common, cards)))
