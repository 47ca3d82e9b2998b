"""The lines that describe an opponent."""

from random import Random

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cardsapp.art.icons import as_icon, draw_emblem, draw_trait
from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name
from cardsapp.texts.traits import trait_explanation, trait_name
from cardsapp.ui.labels import IconLabel, Label, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.combat import weaknesses
from engine.duel.setup import DuelSetup
from engine.modes.encounter import MAGE
from engine.modes.mage import Mage, mage_cards


def fact(name: str, value: str, icon: QIcon | None = None) -> QLayout:
    picture = [IconLabel(icon, 22)] if icon else []
    return row(
        sized(Label(name, Role.MUTED), height=22, with_text=True),
        STRETCH,
        *picture,
        Label(value, Role.STRONG),
        spacing=6,
    )


def element_fact(name: str, element: Element) -> QLayout:
    return fact(name, element_name(element), as_icon(draw_emblem, element))


def element_facts(mage: Mage, setup: DuelSetup) -> list[QLayout]:
    stronger = weaknesses(mage.element, setup.seats[MAGE].perks.traits)
    return [
        element_fact(translate("Briefing", "Element"), mage.element),
        *(element_fact(translate("Briefing", "Weak against"), element) for element in stronger),
    ]


def starter_fact(mage: Mage, setup: DuelSetup) -> QLayout:
    starter = mage.name if setup.first == MAGE else translate("Briefing", "You")
    return fact(translate("Briefing", "First turn"), starter)


def trait_facts(setup: DuelSetup) -> list[QLayout]:
    return [
        explained(IconLabel(as_icon(draw_trait, trait), 40), trait_name(trait), trait_explanation(trait))
        for trait in setup.seats[MAGE].perks.traits
    ]


def explained(picture: QWidget, name: str, explanation: str) -> QLayout:
    words = column(
        STRETCH,
        Label(name, Role.STRONG, wrap=True),
        Label(explanation, Role.SMALL, wrap=True),
        STRETCH,
        spacing=1,
    )
    line = holder(row(picture, (words, 1)))
    line.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return row(line)


def sample_cards(mage: Mage, setup: DuelSetup) -> list[Card]:
    """Three cards that the opponent might play. They are not taken from the deck, which is secret."""
    deck = setup.seats[MAGE].deck
    cap = max(card.cost for card in deck)
    pool = mage_cards(mage.element, deck[0].rarity, len(deck[0].keywords))
    return Random(mage.portrait).sample([card for card in pool if cap - 3 < card.cost <= cap], 3)
