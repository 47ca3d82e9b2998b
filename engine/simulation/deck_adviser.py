"""Builds decks from the player's own cards, and tries each against decks that the mage might have."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from statistics import fmean

from attrs import frozen

from engine.cards.card import Card
from engine.cards.elements import Element, Elements
from engine.duel.combat import Edge, edge
from engine.duel.perks import NO_PERKS, Perks
from engine.modes.briefing import BriefedEncounter
from engine.modes.encounter import MAGE
from engine.modes.standing import Standing
from engine.progress.curve import fighting_power, mana_curve
from engine.progress.decks import MIN_DECK_SIZE, deck_cards, set_cards, within_legend_limit
from engine.simulation.forecast import Forecast, find_reach

DIFFERENT_CARDS = 10
CHEAP = 3  # the highest cost of a cheap card

_MOST_DECKS = 3
_EDGE_APPEAL = {Edge.ADVANTAGE: 3, Edge.EVEN: 1, Edge.DISADVANTAGE: 1 / 3}
_FOCUS_APPEAL = 2
_SINGLE_ELEMENT_APPEAL = 8
_EFFECT_APPEAL = 2.5
_MANY_CARDS = 4  # a difference worth naming


class Merit(Enum):
    ADVANTAGE = auto()
    LESS_DISADVANTAGE = auto()
    MORE_PAIRS = auto()
    RARER = auto()
    CHEAPER = auto()
    BIGGER = auto()
    LEANER = auto()
    BETTER_VALUES = auto()
    OTHER_MIX = auto()


@frozen
class AdvisedDeck:
    """`merits` set it apart from the present deck, each with the element that it concerns."""

    cards: tuple[Card, ...]
    merits: tuple[tuple[Merit, Element], ...]
    added: tuple[Card, ...]
    removed: tuple[Card, ...]


@frozen
class DeckTrial:
    """How far a deck has been tried. `deck` is its place among those given."""

    deck: int
    forecast: Forecast
    is_final: bool


def try_decks(
    standing: Standing, encounter: BriefedEncounter, decks: Sequence[Sequence[Card]]
) -> Iterator[DeckTrial]:
    """Finds the challenge that each deck would win. All meet the same opposing decks."""
    for place, cards in enumerate(decks):
        for forecast in find_reach(set_cards(standing, cards), encounter):
            yield DeckTrial(place, forecast, is_final=False)
        yield DeckTrial(place, forecast, is_final=True)


def advise_decks(standing: Standing, encounter: BriefedEncounter) -> list[AdvisedDeck]:
    """A few decks that differ from the present one, and from each other in a third of their cards or more."""
    rival, perks = encounter.mage.element, encounter.setup(standing).seats[MAGE].perks
    worth = {
        card: _power(card) * _EDGE_APPEAL[_edge(card.elements, rival, perks)] for card in standing.collection
    }
    if len(within_legend_limit(worth)) < MIN_DECK_SIZE:
        return []

    def focused(element: Element, appeal: float = _FOCUS_APPEAL) -> dict[Card, float]:
        return {card: each * appeal ** (element in card.elements) for card, each in worth.items()}

    def depth(element: Element) -> float:
        deck = _build(focused(element), dearer=1)
        return sum(worth[card] / (1 + card.cost) ** 2 for card in deck if element in card.elements)

    best, second, *_ = sorted(Element, key=depth, reverse=True)
    # Dear decks do well, because discards pay for their cards.
    drafts = (
        _build(focused(best), dearer=2),
        _build(focused(second, _SINGLE_ELEMENT_APPEAL), dearer=2),
        _build(focused(best), dearer=0),
        _build(focused(best, _SINGLE_ELEMENT_APPEAL), dearer=1),
        _build(worth, dearer=1),
        _build(focused(best), dearer=5),
    )
    present, decks = deck_cards(standing), list[tuple[Card, ...]]()
    for draft in drafts:
        changes = max(len(set(draft) - set(present)), len(set(present) - set(draft)))
        if changes >= _MANY_CARDS and all(len(set(draft) - set(other)) >= DIFFERENT_CARDS for other in decks):
            decks.append(draft)
    return [
        AdvisedDeck(
            deck,
            tuple(_merits(deck, present, rival, perks)),
            added=tuple(card for card in deck if card not in present),
            removed=tuple(card for card in present if card not in deck),
        )
        for deck in decks[:_MOST_DECKS]
    ]


def _power(card: Card) -> float:
    return fighting_power(card) * (_EFFECT_APPEAL if card.effects else 1)


@cache
def _edge(elements: Elements, rival: Element, perks: Perks) -> Edge:
    return edge(Card(elements, 0, 1), NO_PERKS, Card((rival,), 0, 1), perks)


def _build(appeal: dict[Card, float], dearer: int) -> tuple[Card, ...]:
    """Builds a deck.

    Each place of the mana curve takes the most appealing card that costs at most `dearer` more.
    """
    left, deck = within_legend_limit(sorted(appeal, key=appeal.__getitem__, reverse=True)), []
    for cost in sorted(mana_curve().elements()):
        deck.append(
            left.pop(next((place for place, card in enumerate(left) if card.cost <= cost + dearer), 0))
        )
    return tuple(deck)


def _merits(
    deck: Sequence[Card], present: Sequence[Card], rival: Element, perks: Perks
) -> list[tuple[Merit, Element]]:
    def gain(measure: Callable[[Card], float]) -> float:
        """The gain over the present deck, in cards of a deck of 30."""
        return MIN_DECK_SIZE * (fmean(map(measure, deck)) - fmean([*map(measure, present)] or [0]))

    main = Counter(element for card in deck for element in card.elements).most_common(1)[0][0]
    strong, weak = (
        [each for each in Element if _edge((each,), rival, perks) is wanted]
        for wanted in (Edge.ADVANTAGE, Edge.DISADVANTAGE)
    )
    gains = [
        *(
            (Merit.ADVANTAGE, each, gain(lambda card: _edge(card.elements, rival, perks) > 0))
            for each in strong
        ),
        *(
            (Merit.LESS_DISADVANTAGE, each, -gain(lambda card: _edge(card.elements, rival, perks) < 0))
            for each in weak
        ),
        (Merit.MORE_PAIRS, main, gain(lambda card: main in card.elements) * (main is not Element.NEUTRAL)),
        (Merit.RARER, main, gain(lambda card: card.rarity)),
        (Merit.CHEAPER, main, gain(lambda card: card.cost <= CHEAP)),
        (Merit.BIGGER, main, -gain(lambda card: card.cost <= CHEAP)),
        (Merit.LEANER, main, len(present) - len(deck)),
        (Merit.BETTER_VALUES, main, gain(lambda card: fighting_power(card) / (1 + card.cost) ** 2) * 3),
    ]
    found = [(merit, element) for merit, element, amount in gains if amount >= _MANY_CARDS]
    return found[:3] or [(Merit.OTHER_MIX, main)]
