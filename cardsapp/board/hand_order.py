"""Sorting the hand on the screen. Commands still count its cards in the order of the rules."""

from collections.abc import Sequence

from cardsapp.storage.settings import HandOrder
from cardsapp.system.language import translate
from engine.cards.elements import Element
from engine.duel.view import Shown


def hand_order_names() -> dict[HandOrder, str]:
    return {
        HandOrder.DRAWN: translate("Board", "As drawn"),
        HandOrder.COST: translate("Board", "By cost"),
        HandOrder.ATTACK: translate("Board", "By attack"),
        HandOrder.ELEMENT: translate("Board", "By element"),
    }


def from_left_to_right(hand: Sequence[Shown], order: HandOrder) -> list[int]:
    """The positions of the hand's cards."""

    def key(position: int) -> tuple[int, ...]:
        shown = hand[position]
        match order:
            case HandOrder.COST:
                return shown.cost, shown.attack
            case HandOrder.ATTACK:
                return shown.attack, shown.life
            case HandOrder.ELEMENT if shown.card:
                return list(Element).index(shown.card.elements[0]), shown.cost
        return ()

    return sorted(range(len(hand)), key=key)
