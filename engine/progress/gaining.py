"""A new player's cards, and how further ones arrive."""

from collections.abc import Iterable

from attrs import evolve

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.progress.collection import Collection, plain
from engine.progress.decks import MAX_DECK_SIZE, add_card, fill
from engine.progress.names import checked_name
from engine.progress.profile import Deck, Profile

DUST_VALUES = {
    Rarity.COMMON: 50,
    Rarity.RARE: 100,
    Rarity.SUPER: 200,
    Rarity.ULTRA: 500,
    Rarity.ULTIMATE: 1000,
}


def new_profile(name: str, seed: int, deck_name: str = "Deck") -> Profile:
    cards = base_cards(Element.NEUTRAL)
    empty = Profile(
        name=checked_name(name), seed=seed, collection=Collection(cards), decks=(Deck(deck_name),)
    )
    return fill(empty, cards)


def gain_card(profile: Profile, card: Card) -> Profile:
    """The card is marked as new. One not owned before also joins the deck, if that has room."""
    joins_deck = card not in profile.collection and len(profile.deck.cards) < MAX_DECK_SIZE
    profile = evolve(
        profile, collection=profile.collection.with_card(card), new_cards=profile.new_cards | {plain(card)}
    )
    return add_card(profile, card) if joins_deck else profile


def is_new(profile: Profile, card: Card) -> bool:
    return plain(card) in profile.new_cards


def mark_seen(profile: Profile, cards: Iterable[Card]) -> Profile:
    return evolve(profile, new_cards=profile.new_cards - set(map(plain, cards)))
