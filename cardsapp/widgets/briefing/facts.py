"""The lines that describe an opponent."""

from collections.abc import Callable
from random import Random

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cardsapp.art.icons import as_icon, draw_emblem, draw_skill, draw_trait
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name
from cardsapp.texts.progress import mage_skill_effect, skill_name
from cardsapp.texts.stars import quality_name
from cardsapp.texts.traits import trait_explanation, trait_name
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import IconLabel, Label, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.duel.combat import weaknesses
from engine.duel.setup import DuelSetup
from engine.modes.encounter import MAGE
from engine.modes.mage_deck import DeckRecipe, mage_cards
from engine.progress.campaign import Mage
from engine.progress.skill_tree import Skill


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


def quality_fact(recipe: DeckRecipe) -> QLayout:
    return fact(translate("Briefing", "Choice of cards"), quality_name(recipe.quality))


def life_fact(setup: DuelSetup) -> QLayout:
    return fact(translate("Briefing", "Life of each hero"), number(setup.seats[MAGE].life))


def skill_facts(setup: DuelSetup, tell: Callable[[str], None]) -> list[QLayout]:
    """A row of the mage's skills with their ranks. Pressing one says what it does."""
    ranks = [(Skill(skill), rank) for skill, rank in setup.seats[MAGE].perks.skills]
    chips = [_skill_chip(skill, rank, tell) for skill, rank in ranks]
    return (
        [row(Label(translate("Briefing", "Skills"), Role.MUTED), STRETCH, *chips, spacing=3)] if chips else []
    )


def _skill_chip(skill: Skill, rank: int, tell: Callable[[str], None]) -> Chip:
    words = f"{skill_name(skill)} {rank}: {mage_skill_effect(skill, rank)}"
    chip = Chip(number(rank), lambda: tell(words), icon=as_icon(draw_skill, skill), size=14)
    chip.setAccessibleName(words)
    set_tool_tip(chip, words)
    return chip


def trait_facts(setup: DuelSetup, icon_size: float = 40) -> list[QLayout]:
    return [
        explained(
            IconLabel(as_icon(draw_trait, trait), icon_size), trait_name(trait), trait_explanation(trait)
        )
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
    line.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return row(line)


def sample_cards(mage: Mage, setup: DuelSetup) -> list[Card]:
    """Three cards that the opponent might play. They are not taken from the deck, which is secret."""
    deck = setup.seats[MAGE].deck
    cap = max(card.cost for card in deck)
    pool = mage_cards(mage.element, deck[0].rarity, len(deck[0].keywords))
    return Random(mage.portrait).sample([card for card in pool if cap - 3 < card.cost <= cap], 3)
