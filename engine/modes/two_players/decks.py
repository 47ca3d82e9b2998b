"""Decks for two players who bring none: the same for both, or drafted in turn."""

from math import sqrt
from random import Random

from attrs import evolve, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import BEATS, Element, has_advantage
from engine.cards.rarity import Rarity
from engine.progress.curve import HIGHEST_CURVE_COST, fighting_power, mana_curve, pick_by_curve

DRAFT_ROUNDS = 10

_BUNDLES_ON_OFFER = 3
_DRAFT_RARITIES = (Rarity.COMMON, Rarity.RARE, Rarity.SUPER)
_EQUAL_DECK_ELEMENTS = 3
_EQUAL_DECK_QUALITY = 0.6
# In points of attack and life, for a card that has a partner in every own card, or beats every other.
_PAIR_WORTH = 1
_EDGE_WORTH = 2

Bundle = tuple[Card, ...]


def equal_deck(random: Random) -> tuple[Card, ...]:
    """A deck of rare cards of three elements, so that pairs and the wheel both matter."""
    elements = random.sample(list(BEATS), _EQUAL_DECK_ELEMENTS)
    pool = (card.with_rarity(Rarity.RARE) for element in elements for card in base_cards(element))
    return pick_by_curve(pool, HIGHEST_CURVE_COST, _EQUAL_DECK_QUALITY, random)


@frozen
class Draft:
    """A draft for two.

    Each round offers three bundles in the open. One player takes one, and the other one of the rest.

    They take turns in choosing first. Any ten bundles together follow the mana curve.
    """

    seed: int
    picks: tuple[int, ...] = ()  # each is a place in its round's offer

    @property
    def round(self) -> int:
        return len(self.picks) // 2

    @property
    def is_complete(self) -> bool:
        return self.round == DRAFT_ROUNDS

    @property
    def chooser(self) -> int:
        return self._chooser_of(len(self.picks))

    @property
    def offer(self) -> tuple[Bundle, ...]:
        return self._offer_of(self.round)

    @property
    def taken(self) -> int | None:
        """The place of the bundle that the other player has taken in this round."""
        return self.picks[-1] if len(self.picks) % 2 else None

    def pick(self, place: int) -> "Draft":
        if self.is_complete or place == self.taken or place not in range(_BUNDLES_ON_OFFER):
            raise ValueError("that bundle is not on offer")
        return evolve(self, picks=(*self.picks, place))

    def deck(self, seat: int) -> tuple[Card, ...]:
        return tuple(
            card
            for number, place in enumerate(self.picks)
            if self._chooser_of(number) == seat
            for card in self._offer_of(number // 2)[place]
        )

    def _chooser_of(self, pick_number: int) -> int:
        return (self.seed + pick_number // 2 + pick_number) % 2

    def _offer_of(self, round_number: int) -> tuple[Bundle, ...]:
        random = Random(f"{self.seed} draft {round_number}")
        costs = sorted(mana_curve().elements())[round_number::DRAFT_ROUNDS]
        return tuple(
            _bundle(element, costs, random) for element in random.sample(list(Element), _BUNDLES_ON_OFFER)
        )


def computers_pick(draft: Draft) -> int:
    """The place of the bundle that fights best, with an eye on its own pairs and on the other's elements."""
    own, other = draft.deck(draft.chooser), draft.deck(1 - draft.chooser)

    def worth(card: Card) -> float:
        alike = sum(each.elements == card.elements != (Element.NEUTRAL,) for each in own)
        edge = sum(
            has_advantage(card.elements, each.elements) - has_advantage(each.elements, card.elements)
            for each in other
        )
        return sqrt(fighting_power(card)) + (_PAIR_WORTH * alike + _EDGE_WORTH * edge) / max(1, len(other))

    open_bundles = {place: bundle for place, bundle in enumerate(draft.offer) if place != draft.taken}
    return max(open_bundles, key=lambda place: sum(map(worth, open_bundles[place])))


def _bundle(element: Element, costs: list[int], random: Random) -> Bundle:
    """Every bundle has one card of each of the draft's rarities."""
    rarities = random.sample(_DRAFT_RARITIES, len(costs))
    return tuple(
        random.choice([card for card in base_cards(element) if card.cost == cost]).with_rarity(rarity)
        for cost, rarity in zip(costs, rarities, strict=True)
    )
