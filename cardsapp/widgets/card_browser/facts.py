"""What there is to know about a card, most important first."""

from collections.abc import Iterator, Sequence
from itertools import islice

from attrs import frozen
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.fonts import body_font
from cardsapp.art.icons import Glyph, as_icon, draw_effect, draw_emblem, draw_glyph, draw_keyword
from cardsapp.art.palette import CREAM, MUTED
from cardsapp.models.card_list import CardEntry
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name, elements_name, keyword_explanation, keyword_name, rarity_name
from cardsapp.texts.collection_goals import holder_text, way_to_win_text
from cardsapp.texts.effects import effect_name, effect_sentence
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px
from cardsapp.widgets.card_browser.marks import rarity_icon
from engine.cards.card import Card
from engine.cards.elements import Element, has_advantage
from engine.cards.keywords import PAIR_ELEMENT
from engine.cards.rarity import Rarity
from engine.progress.decks import MOST_LEGENDS

_ICON, _GAP = 26, 7
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


@frozen
class Fact:
    icon: QIcon
    heading: str
    text: str
    dim: bool = False


def card_facts(entry: CardEntry) -> list[Fact]:
    card = entry.card
    keywords = [
        Fact(as_icon(draw_keyword, keyword), keyword_name(keyword), keyword_explanation(keyword))
        for keyword in card.keywords
    ]
    effects = [
        Fact(as_icon(draw_effect, effect.kind), effect_name(effect), effect_sentence(effect))
        for effect in card.effects
    ]
    if entry.to_be_won_at:
        return [_ownership(entry), *effects, *keywords, _advantage(card), *_pairs(card)]
    return [
        *effects,
        *keywords,
        _ownership(entry),
        _advantage(card),
        *_pairs(card),
        *_legend(card),
        *_next_rarity(entry),
    ]


def _legend(card: Card) -> Iterator[Fact]:
    if card.legend:
        text = translate(
            "Browser", "Its effect triggers when it is played face up. A deck holds {most} legends."
        )
        yield Fact(
            as_icon(draw_glyph, Glyph.LEGEND), translate("Browser", "Legend"), text.format(most=MOST_LEGENDS)
        )


def _ownership(entry: CardEntry) -> Fact:
    card = entry.card
    if stage := entry.to_be_won_at:
        return Fact(as_icon(draw_glyph, Glyph.LOCK), holder_text(stage), way_to_win_text(stage))
    if not entry.owned:
        source = translate("Browser", "In boosters from chapter {chapter} on.")
        chapter = shipped_campaign().first_chapter(card.elements[0]).number
        return Fact(
            as_icon(draw_glyph, Glyph.LOCK), translate("Browser", "Missing"), source.format(chapter=chapter)
        )
    parts = [translate("Browser", "Card value {value}").format(value=number(card.value))]
    if entry.in_deck:
        parts.append(translate("Browser", "In the deck"))
    return Fact(rarity_icon(card.rarity), rarity_name(card.rarity), " · ".join(parts))


def _advantage(card: Card) -> Fact:
    beaten = [element_name(each) for each in Element if has_advantage(card.elements, (each,))]
    feared = [element_name(each) for each in Element if has_advantage((each,), card.elements)]
    sentences = [
        sentence.format(elements=", ".join(names))
        for sentence, names in (
            (translate("Browser", "Beats {elements}."), beaten),
            (translate("Browser", "Weak against {elements}."), feared),
        )
        if names
    ]
    text = " ".join(sentences) or translate("Browser", "No advantage, no weakness.")
    return Fact(as_icon(draw_emblem, card.elements[0]), elements_name(card.elements), text)


def _pairs(card: Card) -> Iterator[Fact]:
    for keyword, element in PAIR_ELEMENT.items():
        if element in card.elements and keyword not in card.keywords:
            heading = translate("Browser", "In a pair: {keyword}").format(keyword=keyword_name(keyword))
            yield Fact(as_icon(draw_keyword, keyword), heading, keyword_explanation(keyword))


def _next_rarity(entry: CardEntry) -> Iterator[Fact]:
    if entry.owned and entry.card.rarity is not Rarity.ULTIMATE:
        better = entry.card.with_rarity(Rarity(entry.card.rarity + 1))
        heading = translate("Browser", "As {rarity}").format(rarity=rarity_name(better.rarity))
        yield Fact(rarity_icon(better.rarity), heading, values_text(better))


def values_text(card: Card) -> str:
    return translate("Browser", "Attack {attack}, life {life}").format(attack=card.attack, life=card.life)


class FactList(QWidget):
    """Shows as many whole facts as fit."""

    def __init__(self, facts: Sequence[Fact] = (), size: float = 15) -> None:
        super().__init__()
        self._size = size
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.set_facts(facts)

    def set_facts(self, facts: Sequence[Fact]) -> None:
        self._facts = facts
        self.setAccessibleName("\n".join(f"{fact.heading}: {fact.text}" for fact in facts))
        self.updateGeometry()
        self.update()

    def _fonts(self) -> tuple[QFont, QFont]:
        return body_font(text_px(self._size + 1), bold=True), body_font(text_px(self._size))

    def _places(self, width: int) -> Iterator[tuple[Fact, QRect, QRect]]:
        """The facts, each with the room for its heading and for its text."""
        left, top = px(_ICON * self._size / 15 + 9), 0
        room = QRect(0, 0, width - left, 0)
        for fact in self._facts:
            heading, text = (
                QFontMetrics(font).boundingRect(room, _WRAPPED, words).height()
                for font, words in zip(self._fonts(), (fact.heading, fact.text), strict=True)
            )
            yield (
                fact,
                QRect(left, top, room.width(), heading),
                QRect(left, top + heading, room.width(), text),
            )
            top += heading + text + px(_GAP)

    def heightForWidth(self, width: int) -> int:
        return self.height_of(None, width)

    def height_of(self, count: int | None, width: int) -> int:
        """The height of the first facts, or of all."""
        return max((text.bottom() + 1 for _, _, text in islice(self._places(width), count)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(text_px(240), self.heightForWidth(text_px(240)))

    def paintEvent(self, event: QPaintEvent) -> None:
        icon, (bold, regular) = px(_ICON * self._size / 15), self._fonts()
        with painting(self) as p:
            for fact, heading, text in self._places(self.width()):
                if text.bottom() >= self.height():
                    break
                p.setOpacity(0.45 if fact.dim else 1)
                fact.icon.paint(p, QRect(0, heading.top() + px(4), icon, icon))
                p.setOpacity(1)
                for font, colour, rect, words in (
                    (bold, MUTED if fact.dim else CREAM, heading, fact.heading),
                    (regular, MUTED, text, fact.text),
                ):
                    p.setFont(font)
                    p.setPen(QColor(colour))
                    p.drawText(rect, _WRAPPED, words)
