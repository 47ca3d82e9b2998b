"""What an option gives and what it costs. Each consequence is a value that knows how it changes a run."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable

from attrs import evolve, frozen

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.fusion import fuse
from engine.cards.rarity import Rarity
from engine.duel.traits import Trait
from engine.modes.expedition.opponents import infuse
from engine.modes.expedition.run import LEAST_LIFE, Fitness, Run
from engine.progress.decks import MAX_DECK_SIZE, MIN_DECK_SIZE, MOST_LEGENDS, count_legends

Cards = tuple[Card, ...]


def raised(card: Card, tiers: int) -> Card:
    return card.with_rarity(Rarity(min(max(card.rarity + tiers, Rarity.COMMON), Rarity.ULTIMATE)))


def spare_cards(run: Run) -> int:
    return max(0, len(run.deck) - MIN_DECK_SIZE)


def exchange(run: Run, old: Iterable[Card], new: Iterable[Card]) -> Run:
    """The run with `new` cards for `old` ones. The deck is kept in order of cost."""
    deck = Counter(run.deck) - Counter(old) + Counter(new)
    return evolve(run, deck=tuple(sorted(deck.elements(), key=_deck_order)))


def _deck_order(card: Card) -> tuple[object, ...]:
    return card.cost, card.elements, card.base_attack, card.base_life, card.rarity, card.fused


class Consequence(ABC):
    @abstractmethod
    def apply(self, run: Run, picked: Cards = ()) -> Run: ...


@frozen
class AddCards(Consequence):
    cards: Cards

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, (), self.cards)


@frozen
class LoseCards(Consequence):
    cards: Cards

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, self.cards, ())


@frozen
class ChangeRarity(Consequence):
    cards: Cards
    tiers: int

    @property
    def results(self) -> Cards:
        return tuple(raised(card, self.tiers) for card in self.cards)

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, self.cards, self.results)


@frozen
class GainTrait(Consequence):
    trait: Trait

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, traits=(*run.traits, self.trait))


@frozen
class LoseTrait(Consequence):
    trait: Trait

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, traits=tuple(trait for trait in run.traits if trait is not self.trait))


@frozen
class ChangeLife(Consequence):
    """Changes the life with which the hero begins every later duel."""

    amount: int

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, life=run.life + self.amount)


@frozen
class ArmBoss(Consequence):
    trait: Trait

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, boss_traits=(*run.boss_traits, self.trait))


@frozen
class SetCondition(Consequence):
    condition: Fitness

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, condition=self.condition)


@frozen
class CardPick(Consequence):
    """Changes up to `count` groups of cards that the player picks from the deck."""

    count: int

    @property
    def group_size(self) -> int:
        return 1

    def most_picks(self, run: Run) -> int:
        return self.count

    def accepts(self, card: Card) -> bool:
        return True

    @abstractmethod
    def results(self, picked: Cards) -> Cards:
        """What takes the place of the picked cards."""

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, picked, self.results(picked))


@frozen
class Upgrade(CardPick):
    tiers: int

    def accepts(self, card: Card) -> bool:
        return card.rarity < Rarity.ULTIMATE

    def results(self, picked: Cards) -> Cards:
        return tuple(raised(card, self.tiers) for card in picked)


@frozen
class FusePairs(CardPick):
    """Fuses pairs of cards for good. Each fusion also rises by `tiers`."""

    tiers: int

    @property
    def group_size(self) -> int:
        return 2

    def most_picks(self, run: Run) -> int:
        return 2 * min(self.count, spare_cards(run))

    def results(self, picked: Cards) -> Cards:
        pairs = zip(picked[::2], picked[1::2], strict=False)
        return tuple(raised(fuse(first, second), self.tiers) for first, second in pairs)


@frozen
class Infuse(CardPick):
    element: Element

    def results(self, picked: Cards) -> Cards:
        return tuple(infuse(card, self.element) for card in picked)


@frozen
class Graft(CardPick):
    """Fuses each card with a legend, whose effect it gains. The fusion does not count as a legend."""

    legend: Card

    def results(self, picked: Cards) -> Cards:
        return tuple(fuse(card, self.legend) for card in picked)


@frozen
class Recast(CardPick):
    """Changes each card's element, and raises it by `tiers`."""

    element: Element
    tiers: int

    def accepts(self, card: Card) -> bool:
        return card.is_base and card.elements != (self.element,)

    def results(self, picked: Cards) -> Cards:
        return tuple(raised(evolve(card, elements=(self.element,)), self.tiers) for card in picked)


@frozen
class CopyCards(CardPick):
    def most_picks(self, run: Run) -> int:
        return min(self.count, MAX_DECK_SIZE - len(run.deck))

    def accepts(self, card: Card) -> bool:
        return card.legend is None

    def results(self, picked: Cards) -> Cards:
        return picked * 2


@frozen
class LeaveCards(CardPick):
    def most_picks(self, run: Run) -> int:
        return min(self.count, spare_cards(run))

    def results(self, picked: Cards) -> Cards:
        return ()


@frozen
class Option:
    gain: Consequence
    price: Consequence | None = None

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return self.gain.apply(self.price.apply(run) if self.price else run, picked)

    def fitted_to(self, run: Run) -> "Option":
        """The option with no more picks than the deck allows, so that it promises what it can keep."""
        if not isinstance(gain := self.gain, CardPick):
            return self
        return evolve(self, gain=evolve(gain, count=gain.most_picks(run) // gain.group_size))

    def is_possible(self, run: Run) -> bool:
        """Whether the gain and the price both change the run, and leave it within its limits."""
        paid = self.price.apply(run) if self.price else run
        after = self.gain.apply(paid)
        if isinstance(gain := self.gain, CardPick):
            gains = min(gain.most_picks(paid), sum(map(gain.accepts, paid.deck))) >= gain.group_size
        else:
            gains = after != paid
        return (
            gains
            and (self.price is None or paid != run)
            and MIN_DECK_SIZE <= len(after.deck) <= MAX_DECK_SIZE
            and count_legends(after.deck) <= MOST_LEGENDS
            and after.life >= LEAST_LIFE
        )
