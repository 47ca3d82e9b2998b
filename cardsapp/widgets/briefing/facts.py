"""The lines that describe an opponent."""

from collections.abc import Callable
from random import Random

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph, draw_skill, draw_trait
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import card_name, element_name, rarity_name
from cardsapp.texts.challenges import cards_text, legend_sentence, quality_name
from cardsapp.texts.progress import mage_skill_effect, skill_name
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
from engine.modes.opponent import Opponent
from engine.progress.campaign import Mage
from engine.progress.skill_tree import Skill


def fact(name: str, value: str, *signs: QIcon | QWidget) -> QLayout:
    picture = [IconLabel(sign, 22) if isinstance(sign, QIcon) else sign for sign in signs]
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
    seat = setup.seats[MAGE]
    is_exposed = any(Element.NEUTRAL not in card.elements for card in seat.deck if not card.legend)
    stronger = weaknesses(mage.element, seat.perks.traits) if is_exposed else ()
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


def deck_facts(recipe: DeckRecipe) -> list[QLayout]:
    """The rarity of the mage's cards, and what the ladder has done to a part of them."""
    facts = [fact(translate("Briefing", "Rarity"), rarity_name(recipe.lowest_rarity))]
    if recipe.rarer_cards:
        facts.append(fact(translate("Briefing", "One rarity more"), cards_text(recipe.rarer_cards)))
    if recipe.neutral_cards:
        facts.append(fact(translate("Briefing", "Neutral side"), cards_text(recipe.neutral_cards)))
    return facts


def perk_facts(opponent: Opponent, tell: Callable[[str], None], roomy: bool = False) -> list[QLayout]:
    """The mage's traits, legend and skills. Where there is only a sign, pressing it says what it does."""
    perks = opponent.perks
    traits = [(as_icon(draw_trait, each), trait_name(each), trait_explanation(each)) for each in perks.traits]
    if legend := opponent.played_legend:
        traits.append((as_icon(draw_glyph, Glyph.CROWN), card_name(legend), legend_sentence(legend)))
    if len(traits) <= 1 + roomy:
        facts = [explained(IconLabel(icon, 34), name, sentence) for icon, name, sentence in traits]
    else:
        chips = [_sign(icon, "", f"{name}: {sentence}", tell) for icon, name, sentence in traits]
        facts = [row(Label(translate("Briefing", "Traits"), Role.MUTED), STRETCH, *chips, spacing=3)]
        if roomy:
            facts.append(row(Label(" · ".join(name for _, name, _ in traits), Role.STRONG, wrap=True)))
    if perks.skills:
        chips = [_skill_sign(Skill(skill), rank, tell) for skill, rank in perks.skills]
        facts.append(row(Label(translate("Briefing", "Skills"), Role.MUTED), STRETCH, *chips, spacing=3))
    return facts


def _skill_sign(skill: Skill, rank: int, tell: Callable[[str], None]) -> Chip:
    words = f"{skill_name(skill)} {rank}: {mage_skill_effect(skill, rank)}"
    return _sign(as_icon(draw_skill, skill), number(rank), words, tell)


def _sign(icon: QIcon, caption: str, words: str, tell: Callable[[str], None]) -> Chip:
    chip = Chip(caption, lambda: tell(words), icon=icon, size=14, icon_only=not caption)
    chip.setAccessibleName(words)
    set_tool_tip(chip, words)
    return chip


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


def sample_cards(mage: Mage, setup: DuelSetup, legend: Card | None = None) -> list[Card]:
    """Three cards that the opponent might play, or two beside the legend. The deck itself is secret."""
    deck = [card for card in setup.seats[MAGE].deck if not card.legend]
    cap = max(card.cost for card in deck)
    pool = mage_cards(mage.element, min(card.rarity for card in deck), len(deck[0].keywords))
    first, second, third = Random(mage.portrait).sample(
        [card for card in pool if 0 <= cap - card.cost < 3], 3
    )
    return [first, legend or second, third]
