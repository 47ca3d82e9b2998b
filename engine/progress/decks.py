"""Building decks. Cards go in and out of the active deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from attrs import evolve

from engine.cards.card import Card
from engine.cards.elements import Element, Elements
from engine.progress.collection import as_common
from engine.progress.curve import fighting_power, mana_curve
from engine.progress.holdings import AnyHoldings, Deck, Holdings
from engine.progress.names import checked_name, free_name
from engine.progress.refusal import ProgressRefusal, require

MIN_DECK_SIZE = 30
MAX_DECK_SIZE = 60
MOST_LEGENDS = 3
FORMER_DECKS_KEPT = 10


def deck_cards(holdings: Holdings, deck: Deck | None = None) -> tuple[Card, ...]:
    """The deck's cards at their owned rarities; by default the active deck's."""
    return tuple(holdings.collection[card] for card in (deck or holdings.deck).cards)


def deck_strength(cards: Sequence[Card]) -> Fraction:
    return Fraction(sum(card.value for card in cards), len(cards) or 1)


def main_elements(cards: Sequence[Card]) -> Elements:
    """The elements on at least a third of the cards, or else the most frequent."""
    counts = Counter(element for card in cards for element in card.elements)
    enough = min(len(cards) / 3, max(counts.values(), default=1))
    return tuple(element for element in Element if counts[element] >= enough)


def why_unplayable(deck: Deck) -> ProgressRefusal | None:
    """Why the deck is only a draft, or None if it can be played."""
    if len(deck.cards) < MIN_DECK_SIZE:
        return ProgressRefusal.DECK_TOO_SMALL
    if count_legends(deck.cards) > MOST_LEGENDS:
        return ProgressRefusal.TOO_MANY_LEGENDS
    return ProgressRefusal.DECK_TOO_LARGE if len(deck.cards) > MAX_DECK_SIZE else None


def count_legends(cards: Iterable[Card]) -> int:
    return sum(card.legend is not None for card in cards)


def within_legend_limit(best_first: Iterable[Card], taken: int = 0) -> list[Card]:
    """Leaves out the legends for which a deck that has `taken` of them has no room."""
    cards = list(best_first)
    surplus = [card for card in cards if card.legend][max(0, MOST_LEGENDS - taken) :]
    return [card for card in cards if card not in surplus]


def in_deck(holdings: Holdings, card: Card) -> bool:
    return as_common(card) in holdings.deck.cards


def set_cards(holdings: AnyHoldings, cards: Iterable[Card]) -> AnyHoldings:
    """Replaces the active deck's cards, which is how every change to them is made."""
    listed = tuple(map(as_common, cards))
    require(all(card in holdings.collection for card in listed), ProgressRefusal.NOT_OWNED)
    require(len(set(listed)) == len(listed), ProgressRefusal.ALREADY_IN_DECK)
    require(count_legends(listed) <= MOST_LEGENDS, ProgressRefusal.TOO_MANY_LEGENDS)
    return _with_deck(holdings, holdings.active_deck, evolve(holdings.deck, cards=listed))


def replace_cards(holdings: AnyHoldings, cards: Iterable[Card]) -> AnyHoldings:
    """Clears the active deck or pastes over it. What it held can be brought back."""
    return set_cards(_keep_as_former(holdings, holdings.deck), cards)


def add_card(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    return set_cards(holdings, (*holdings.deck.cards, card))


def remove_card(holdings: AnyHoldings, card: Card) -> AnyHoldings:
    require(in_deck(holdings, card), ProgressRefusal.NOT_IN_DECK)
    return _with_deck(holdings, holdings.active_deck, without(holdings.deck, card))


def without(deck: Deck, card: Card) -> Deck:
    unwanted = as_common(card)
    return evolve(deck, cards=tuple(other for other in deck.cards if other != unwanted))


def fill(holdings: AnyHoldings, matching: Iterable[Card]) -> AnyHoldings:
    """Adds owned cards among `matching` up to 30: most valuable first, then what the curve lacks most."""
    chosen = list(holdings.deck.cards)
    wanted = set(map(as_common, matching)) - set(chosen)
    by_cost: defaultdict[int, list[Card]] = defaultdict(list)
    offered = sorted((card for card in holdings.collection if as_common(card) in wanted), key=_fill_order)
    for card in reversed(within_legend_limit(reversed(offered), count_legends(chosen))):
        by_cost[card.cost].append(card)
    lacking = mana_curve()
    lacking.subtract(card.cost for card in chosen)
    for _ in range(min(MIN_DECK_SIZE - len(chosen), sum(map(len, by_cost.values())))):
        best_of_each_cost = (cards[-1] for cards in by_cost.values() if cards)
        best = max(best_of_each_cost, key=lambda card: (card.value, lacking[card.cost], _fill_order(card)))
        chosen.append(by_cost[best.cost].pop())
        lacking[best.cost] -= 1
    return set_cards(holdings, chosen)


def _fill_order(card: Card) -> tuple[int, int, int]:
    return card.value, fighting_power(card), card.attack


def create_deck(holdings: AnyHoldings, name: str, cards: Iterable[Card] = ()) -> AnyHoldings:
    """The new deck becomes the active one."""
    deck = Deck(checked_name(name, (other.name for other in holdings.decks)))
    return set_cards(evolve(holdings, decks=(*holdings.decks, deck), active_deck=len(holdings.decks)), cards)


def select_deck(holdings: AnyHoldings, index: int) -> AnyHoldings:
    return evolve(holdings, active_deck=range(len(holdings.decks))[index])


def rename_deck(holdings: AnyHoldings, index: int, name: str) -> AnyHoldings:
    taken = (deck.name for place, deck in enumerate(holdings.decks) if place != index)
    return _with_deck(holdings, index, evolve(holdings.decks[index], name=checked_name(name, taken)))


def delete_deck(holdings: AnyHoldings, index: int) -> AnyHoldings:
    require(len(holdings.decks) > 1, ProgressRefusal.LAST_DECK)
    holdings = _keep_as_former(holdings, holdings.decks[index])
    active = holdings.active_deck - (index <= holdings.active_deck)
    return evolve(
        holdings, decks=holdings.decks[:index] + holdings.decks[index + 1 :], active_deck=max(0, active)
    )


def bring_back(holdings: AnyHoldings, former: Deck) -> AnyHoldings:
    """Makes a former deck the active one: in its old place if that is empty, or else beside the others."""
    cards = still_owned(holdings, former).cards
    holdings = evolve(holdings, former_decks=tuple(each for each in holdings.former_decks if each != former))
    if Deck(former.name) in holdings.decks:
        return set_cards(select_deck(holdings, holdings.decks.index(Deck(former.name))), cards)
    return create_deck(holdings, free_name(former.name, (deck.name for deck in holdings.decks)), cards)


def with_decks_of(holdings: AnyHoldings, earlier: Holdings) -> AnyHoldings:
    """Undoes the changes to the decks since `earlier`."""
    decks = tuple(still_owned(holdings, deck) for deck in earlier.decks)
    return evolve(holdings, decks=decks, active_deck=earlier.active_deck, former_decks=earlier.former_decks)


def still_owned(holdings: Holdings, deck: Deck) -> Deck:
    return evolve(
        deck, cards=tuple(card for card in dict.fromkeys(deck.cards) if card in holdings.collection)
    )


def _keep_as_former(holdings: AnyHoldings, deck: Deck) -> AnyHoldings:
    if not deck.cards:
        return holdings
    others = (
        each for each in holdings.former_decks if (each.name, set(each.cards)) != (deck.name, set(deck.cards))
    )
    return evolve(holdings, former_decks=(deck, *others)[:FORMER_DECKS_KEPT])


def _with_deck(holdings: AnyHoldings, index: int, deck: Deck) -> AnyHoldings:
    return evolve(holdings, decks=(*holdings.decks[:index], deck, *holdings.decks[index + 1 :]))
