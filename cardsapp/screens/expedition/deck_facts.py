"""A run's deck in figures, and the mages that it will have to beat."""

from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import as_icon, draw_emblem, draw_trait
from cardsapp.models.faces import mage_portrait
from cardsapp.screens.expedition.card_spread import CardSpread
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name, element_name, elements_name, keyword_name
from cardsapp.texts.expedition import place_texts
from cardsapp.texts.run_options import effects_text
from cardsapp.texts.traits import trait_explanation, trait_name
from cardsapp.ui.labels import IconLabel, Label, Role
from cardsapp.ui.layout import STRETCH, column, row, sized
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.facts import explained
from cardsapp.widgets.mana_curve import ManaCurve
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT
from engine.duel.combat import weaknesses
from engine.duel.traits import Trait
from engine.modes.expedition.consequences import Cards
from engine.modes.expedition.opponents import mage_traits
from engine.modes.expedition.run import Run


class DeckFigures(QWidget):
    """The size, the mana curve, and each element with its pair's keyword."""

    def __init__(self, deck: Cards) -> None:
        super().__init__()
        self._deck = deck
        self._size, self._curve = Label(role=Role.HEADING), ManaCurve()
        self._counts = {element: Label(role=Role.STRONG) for element in Element}
        keywords = {element: keyword_name(keyword) for keyword, element in PAIR_ELEMENT.items()}
        lines = [
            row(
                IconLabel(as_icon(draw_emblem, element), 24),
                Label(element_name(element)),
                (Label(keywords.get(element, ""), Role.SMALL, elide=True), 1),
                count,
                spacing=6,
            )
            for element, count in self._counts.items()
        ]
        self.setLayout(column(self._size, self._curve, *lines, spacing=3))
        self.preview(deck)

    def preview(self, deck: Cards) -> None:
        """Shows what the deck would become."""
        self._size.setText(translate("Deck", "%n card(s)", "", len(deck)))
        self._curve.show_costs([card.cost for card in deck], [card.cost for card in self._deck])
        for element, label in self._counts.items():
            before, after = (sum(element in card.elements for card in cards) for cards in (self._deck, deck))
            label.setText(str(after) if before == after else f"{before} {after - before:+}".replace("-", "−"))
            label.set_role(Role.STRONG if before == after else Role.GOOD if after > before else Role.ERROR)


def trait_lines(traits: tuple[Trait, ...], *, own: bool) -> list[QLayout]:
    return [
        explained(
            IconLabel(as_icon(draw_trait, trait), 38), trait_name(trait), trait_explanation(trait, own=own)
        )
        for trait in traits
    ]


def legend_line(legend: Card) -> QLayout:
    return explained(sized(CardSpread([legend]), 60, 72), card_name(legend), effects_text(legend))


def rivals_ahead(run: Run) -> list[QLayout]:
    """The gatekeepers and the boss that are still to come."""
    lines: list[QLayout] = []
    for place in (land.end for land in run.lands):
        if place.mage and place.step > run.step:
            stronger = weaknesses(place.mage.element, mage_traits(run, place))
            weakness = translate("Expedition", "weak against {element}").format(
                element=elements_name(stronger)
            )
            weakness = weakness if stronger else translate("Expedition", "no weakness")
            words = column(
                Label(f"{place.mage.name} · {place_texts(place.kind)[0]}", Role.STRONG, wrap=True),
                Label(f"{element_name(place.mage.element)} · {weakness}", Role.SMALL, wrap=True),
                spacing=0,
            )
            portrait = PortraitView(mage_portrait(place.mage), 50)
            lines.append(row(portrait, (column(STRETCH, words, STRETCH, spacing=0), 1), spacing=8))
    return lines
