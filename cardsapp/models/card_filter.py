"""Which cards a view shows, and in what order."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QCollator, QLocale, Signal

from cardsapp.models.card_list import CardEntry, CardList
from cardsapp.system.language import current_language
from cardsapp.texts.cards import card_name, elements_name, keyword_name
from cardsapp.texts.effects import effect_name, effect_sentence
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.scoring.names import search_form

# The filter for this cost also takes the dearer cards.
HIGHEST_COST = 10
ELEMENTS = (Element.NEUTRAL, Element.FIRE, Element.WATER, Element.AIR, Element.EARTH)

_VALUES = re.compile(r"([0-9]{0,3})/([0-9]{0,3})")


class CardStatus(Enum):
    OWNED = auto()
    MISSING = auto()
    NEW = auto()
    IN_DECK = auto()
    NOT_IN_DECK = auto()

    def covers(self, entry: CardEntry) -> bool:
        match self:
            case CardStatus.OWNED:
                return entry.owned
            case CardStatus.MISSING:
                return not entry.owned
            case CardStatus.NEW:
                return entry.new
            case CardStatus.IN_DECK:
                return entry.in_deck
        return entry.owned and not entry.in_deck


class CardOrder(Enum):
    ELEMENT = auto()
    COST = auto()
    ATTACK = auto()
    LIFE = auto()
    RARITY = auto()
    VALUE = auto()
    NAME = auto()


_RANKS: dict[CardOrder, Callable[[Card], int]] = {
    CardOrder.ELEMENT: lambda card: len(ELEMENTS) * card.is_base + ELEMENTS.index(card.elements[0]),
    CardOrder.COST: lambda card: card.cost,
    CardOrder.ATTACK: lambda card: -card.attack,
    CardOrder.LIFE: lambda card: -card.life,
    CardOrder.RARITY: lambda card: -card.rarity,
    CardOrder.VALUE: lambda card: -card.value,
}


@frozen
class CardFilter:
    """What a card must match. A field that is None lets everything pass."""

    element: Element | None = None
    cost: int | None = None
    rarity: Rarity | None = None
    keyword: Keyword | None = None
    status: CardStatus | None = None
    search: str = ""
    legends: bool = False
    """Whether only legends pass."""

    def passes(self, entry: CardEntry) -> bool:
        card = entry.card
        return (
            self.element in (None, *card.elements)
            and (card.legend is not None or not self.legends)
            and self.cost in (None, min(card.cost, HIGHEST_COST))
            and (self.rarity is None or (entry.owned and card.rarity is self.rarity))
            and self.keyword in (None, *card.keywords)
            and (self.status is None or self.status.covers(entry))
            and (not self.search or _is_found(card, self.search))
        )


def _is_found(card: Card, search: str) -> bool:
    """Whether each word is in the card's texts or is its values: `3/2`, `3/`, `/2`, or one number."""
    texts = [card_name(card), elements_name(card.elements), *map(keyword_name, card.keywords)]
    texts += [say(effect) for effect in card.effects for say in (effect_name, effect_sentence)]
    words = re.sub(r"(?<=[0-9])\s*/\s*(?=[0-9])", "/", search_form(search)).split()
    searched = search_form(" ".join(texts))
    return all(word in searched or _has_values(card, word) for word in words)


def _has_values(card: Card, word: str) -> bool:
    if values := _VALUES.fullmatch(word):
        return values[1] in ("", str(card.attack)) and values[2] in ("", str(card.life))
    return word in map(str, (card.cost, card.attack, card.life))


class CardFilterProxy(CardList):
    """`scope` is what the screen is about, and `filter` what the player has chosen within that.

    Qt's own proxy would call back into Python for each comparison, which is slow for 550 cards.
    """

    narrowed = Signal()

    def __init__(
        self, cards: CardList, scope: CardStatus | None = None, order: CardOrder = CardOrder.ELEMENT
    ) -> None:
        super().__init__((), cards)
        self.cards, self.scope, self.order, self.filter = cards, scope, order, CardFilter()
        self.entries = self._wanted()
        cards.replaced.connect(self._follow)

    def narrow(self, **changes: Any) -> None:
        self.set_filter(evolve(self.filter, **changes))

    def set_filter(self, wanted: CardFilter) -> None:
        if wanted != self.filter:
            self.filter = wanted
            self._rearrange()

    def set_scope(self, scope: CardStatus) -> None:
        self.scope = scope
        self._rearrange()

    def set_order(self, order: CardOrder) -> None:
        self.order = order
        self._rearrange()

    def matching(self) -> list[Card]:
        return [entry.card for entry in self.entries]

    def _follow(self) -> None:
        self.replace(self._wanted())

    def _rearrange(self) -> None:
        self.beginResetModel()
        self.entries = self._wanted()
        self.endResetModel()
        self.narrowed.emit()

    def _wanted(self) -> list[CardEntry]:
        shown = [entry for entry in self.cards.entries if self.scope is None or self.scope.covers(entry)]
        if self.filter != CardFilter():
            shown = list(filter(self.filter.passes, shown))
        rank = _RANKS.get(self.order) or _name_rank()

        def key(entry: CardEntry) -> tuple[Any, ...]:
            card = entry.card
            # Legends that are yet to be won come last, in the order of their mages.
            stage = (each.chapter.number, each.number) if (each := entry.to_be_won_at) else ()
            return stage, rank(card), card.cost, card.base_attack, ELEMENTS.index(card.elements[0])

        return sorted(shown, key=key)


def _name_rank() -> Callable[[Card], Any]:
    collator = QCollator(QLocale(current_language()))
    return lambda card: collator.sortKey(card_name(card).casefold())
