"""Building decks. Cards go in and out of the active deck."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from attrs import evolve

from engine.cards.card import Card
from engine.progress.collection import plain
from engine.progress.curve import mana_curve, might
from engine.progress.names import checked_name
from engine.progress.profile import Deck, Profile
from engine.progress.refusal import Refusal, require

MIN_DECK_SIZE = 30
MAX_DECK_SIZE = 60


def deck_cards(profile: Profile, deck: Deck | None = None) -> tuple[Card, ...]:
    """The deck's cards at their owned rarities; by default the active deck's."""
    return tuple(profile.collection[card] for card in (deck or profile.deck).cards)


def deck_strength(cards: Sequence[Card]) -> Fraction:
    return Fraction(sum(card.value for card in cards), len(cards) or 1)


def why_unplayable(deck: Deck) -> Refusal | None:
    """None for a deck that can be played, and the reason for a draft."""
    if len(deck.cards) < MIN_DECK_SIZE:
        return Refusal.DECK_TOO_SMALL
    return Refusal.DECK_TOO_LARGE if len(deck.cards) > MAX_DECK_SIZE else None


def in_deck(profile: Profile, card: Card) -> bool:
    return plain(card) in profile.deck.cards


def set_cards(profile: Profile, cards: Iterable[Card]) -> Profile:
    """Replaces the active deck's cards, which also serves to clear, paste and undo."""
    listed = tuple(map(plain, cards))
    require(all(card in profile.collection for card in listed), Refusal.NOT_OWNED)
    require(len(set(listed)) == len(listed), Refusal.ALREADY_IN_DECK)
    return _with_deck(profile, profile.active_deck, evolve(profile.deck, cards=listed))


def add_card(profile: Profile, card: Card) -> Profile:
    return set_cards(profile, (*profile.deck.cards, card))


def remove_card(profile: Profile, card: Card) -> Profile:
    require(in_deck(profile, card), Refusal.NOT_IN_DECK)
    return _with_deck(profile, profile.active_deck, without(profile.deck, card))


def without(deck: Deck, card: Card) -> Deck:
    unwanted = plain(card)
    return evolve(deck, cards=tuple(other for other in deck.cards if other != unwanted))


def fill(profile: Profile, matching: Iterable[Card]) -> Profile:
    """Adds owned cards among `matching` up to 30: most valuable first, then what the curve lacks most."""
    chosen = list(profile.deck.cards)
    wanted = set(map(plain, matching)) - set(chosen)
    by_cost: defaultdict[int, list[Card]] = defaultdict(list)
    for card in sorted((card for card in profile.collection if plain(card) in wanted), key=_merit):
        by_cost[card.cost].append(card)
    lacking = mana_curve()
    lacking.subtract(card.cost for card in chosen)
    for _ in range(min(MIN_DECK_SIZE - len(chosen), sum(map(len, by_cost.values())))):
        best_of_each_cost = (cards[-1] for cards in by_cost.values() if cards)
        best = max(best_of_each_cost, key=lambda card: (card.value, lacking[card.cost], _merit(card)))
        chosen.append(by_cost[best.cost].pop())
        lacking[best.cost] -= 1
    return set_cards(profile, chosen)


def _merit(card: Card) -> tuple[int, int, int]:
    return card.value, might(card), card.attack


def create_deck(profile: Profile, name: str, cards: Iterable[Card] = ()) -> Profile:
    """The new deck becomes the active one."""
    deck = Deck(checked_name(name, (other.name for other in profile.decks)))
    return set_cards(evolve(profile, decks=(*profile.decks, deck), active_deck=len(profile.decks)), cards)


def select_deck(profile: Profile, index: int) -> Profile:
    return evolve(profile, active_deck=range(len(profile.decks))[index])


def rename_deck(profile: Profile, index: int, name: str) -> Profile:
    taken = (deck.name for place, deck in enumerate(profile.decks) if place != index)
    return _with_deck(profile, index, evolve(profile.decks[index], name=checked_name(name, taken)))


def delete_deck(profile: Profile, index: int) -> Profile:
    require(len(profile.decks) > 1, Refusal.LAST_DECK)
    active = profile.active_deck - (index <= profile.active_deck)
    return evolve(
        profile, decks=profile.decks[:index] + profile.decks[index + 1 :], active_deck=max(0, active)
    )


def _with_deck(profile: Profile, index: int, deck: Deck) -> Profile:
    return evolve(profile, decks=(*profile.decks[:index], deck, *profile.decks[index + 1 :]))
