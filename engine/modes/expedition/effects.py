"""What an option gives and what it costs. Each effect is a value that knows how it changes a run."""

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
from engine.modes.expedition.run import Condition, Run
from engine.progress.decks import MIN_DECK_SIZE

Cards = tuple[Card, ...]


def raised(card: Card, tiers: int) -> Card:
    return card.with_rarity(Rarity(min(max(card.rarity + tiers, Rarity.COMMON), Rarity.ULTIMATE)))


def spare_cards(run: Run) -> int:
    return max(0, len(run.deck) - MIN_DECK_SIZE)


def exchange(run: Run, old: Iterable[Card], new: Iterable[Card]) -> Run:
    """The deck is kept in order of cost."""
    deck = Counter(run.deck) - Counter(old) + Counter(new)
    return evolve(run, deck=tuple(sorted(deck.elements(), key=_deck_order)))


def _deck_order(card: Card) -> tuple[object, ...]:
    return card.cost, card.elements, card.base_attack, card.base_life, card.rarity, card.fused


class Effect(ABC):
    @abstractmethod
    def apply(self, run: Run, picked: Cards = ()) -> Run: ...


@frozen
class AddCards(Effect):
    cards: Cards

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, (), self.cards)


@frozen
class LoseCards(Effect):
    cards: Cards

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, self.cards, ())


@frozen
class ChangeRarity(Effect):
    cards: Cards
    tiers: int

    @property
    def results(self) -> Cards:
        return tuple(raised(card, self.tiers) for card in self.cards)

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return exchange(run, self.cards, self.results)


@frozen
class GainTrait(Effect):
    trait: Trait

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, traits=(*run.traits, self.trait))


@frozen
class ArmBoss(Effect):
    trait: Trait

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, boss_traits=(*run.boss_traits, self.trait))


@frozen
class SetCondition(Effect):
    condition: Condition

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return evolve(run, condition=self.condition)


@frozen
class PickEffect(Effect):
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
class Upgrade(PickEffect):
    tiers: int

    def accepts(self, card: Card) -> bool:
        return card.rarity < Rarity.ULTIMATE

    def results(self, picked: Cards) -> Cards:
        return tuple(raised(card, self.tiers) for card in picked)


@frozen
class FusePairs(PickEffect):
    """Each fusion also rises by `tiers`."""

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
class Infuse(PickEffect):
    element: Element

    def results(self, picked: Cards) -> Cards:
        return tuple(infuse(card, self.element) for card in picked)


@frozen
class LeaveCards(PickEffect):
    def most_picks(self, run: Run) -> int:
        return min(self.count, spare_cards(run))

    def results(self, picked: Cards) -> Cards:
        return ()


@frozen
class Option:
    gain: Effect
    price: Effect | None = None

    def apply(self, run: Run, picked: Cards = ()) -> Run:
        return self.gain.apply(self.price.apply(run) if self.price else run, picked)
