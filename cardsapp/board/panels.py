"""Paints the fixtures of the board: heroes, piles, the element wheel and the pairs."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.badges import Badge, draw_badge, draw_mana_gem
from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import paint_back, paint_shadow
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, moved, oval, polar, polygon, rounded
from cardsapp.art.icons import Glyph, draw_emblem, draw_glyph, draw_keyword, draw_trait, element_sign
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.ornaments import draw_halo, draw_panel
from cardsapp.art.paint import faded, fill, linear, radial, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, MANA, MUTED, NIGHT, PALETTES
from cardsapp.art.portraits import Portrait, paint_portrait
from cardsapp.system.language import translate
from cardsapp.texts.cards import keyword_name
from cardsapp.texts.duel import EDGE_SIGNS
from cardsapp.texts.traits import trait_name
from engine.cards.elements import BEATS
from engine.cards.keywords import PAIR_ELEMENT, Keyword
from engine.duel.combat import Edge
from engine.duel.rules import DISCARD_MANA
from engine.duel.state import PAIR_SIZE
from engine.duel.traits import Trait

# 12 px in a window of 1280×720.
SMALL_TEXT = 19

_MOST_GEMS = 20
_LONGEST_NAME = 32
_NAMED_TRAITS = 3


def paint_hero(p: QPainter, rect: QRectF, portrait: Portrait, fallen: bool) -> None:
    draw_halo(p, oval(0, 4, rect.width() * 0.48), "black", 12, steps=4)
    paint_portrait(p, portrait, rect, blocking=False)
    if fallen:
        fill(p, oval(0, 0, rect.width() * 0.49), faded(NIGHT, 0.7))


def paint_life(p: QPainter, rect: QRectF, life: int) -> None:
    draw_badge(p, Badge.LIFE, max(life, 0), 0, 0, rect.width() / 2)


def paint_nameplate(p: QPainter, rect: QRectF, name: str, subtitle: str, zoom: float) -> None:
    draw_panel(p, rect)
    left, room = rect.left() + 100, rect.width() - 116
    if len(subtitle) > _LONGEST_NAME:
        subtitle = subtitle.rpartition(" · ")[2]  # the challenge matters more than the place
    name, subtitle = (_shortened(text) for text in (name, subtitle))
    draw_text(p, name, left, -30, 25 * zoom, CREAM, Face.TITLE, align=0, fit=room)
    draw_text(p, subtitle, left, 1, SMALL_TEXT * zoom, MUTED, align=0, fit=room - 76)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "…"


def paint_mana(p: QPainter, rect: QRectF, mana: int, total: int, zoom: float) -> None:
    """Paints the mana over the nameplate."""
    draw_text(p, f"{mana}/{total}", rect.right() - 16, 1, 28 * zoom, MANA, Face.NUMBER, align=1, fit=72)
    count = min(max(mana, total), _MOST_GEMS)
    step = min(25, (rect.width() - 138) / max(count - 1, 1))
    for index in reversed(range(count)):
        draw_mana_gem(p, rect.left() + 111 + index * step, 33, 12, index < mana)


def paint_trait_icons(p: QPainter, rect: QRectF, traits: tuple[Trait, ...]) -> None:
    step = min(52, (rect.width() - 48) / max(len(traits) - 1, 1))
    for index, trait in enumerate(traits):
        draw_trait(p, trait, rect.left() + 24 + index * step, 0, 23)


def paint_traits(p: QPainter, rect: QRectF, traits: tuple[Trait, ...], zoom: float) -> None:
    if len(traits) > _NAMED_TRAITS:
        paint_trait_icons(p, rect, traits)
        return
    for index, trait in enumerate(traits):
        y, size = (index - (len(traits) - 1) / 2) * 42, 21 * zoom
        width = min(text_width(trait_name(trait), size), rect.width() - 64)
        pill = box(rect.left(), y - 18, width + 64, 36, 18)
        fill(p, pill, faded("#1a132b", 0.94))
        stroke(p, pill, faded(GOLD, 0.55), 1.5)
        draw_trait(p, trait, rect.left() + 19, y, 20)
        draw_text(p, trait_name(trait), rect.left() + 48, y, size, align=0, fit=width)


def paint_deck(p: QPainter, rect: QRectF, count: int, fatigue: int, back: BackDesign, zoom: float) -> None:
    """An empty pile shows the life that the next turn will take."""
    if count:
        for depth in reversed(range(min(count, 3))):
            card = rect.translated(depth * 3, depth * 4)
            paint_shadow(p, card)
            paint_back(p, card, back)
    else:
        hollow = rounded(rect, 10)
        fill(p, hollow, radial(0, 0, rect.height() * 0.6, "#4a1220", "#140c1c"))
        stroke(p, hollow, faded(DANGER, 0.7), 2)
        draw_glyph(p, Glyph.SKULL, 0, -rect.height() * 0.2, rect.width() * 0.2, DANGER)
        draw_text(p, f"−{fatigue}", 0, rect.height() * 0.1, 38, "white", Face.NUMBER, fit=rect.width() - 16)
        word = translate("Board", "Fatigue")
        draw_text(p, word, 0, rect.height() * 0.33, SMALL_TEXT * zoom, DANGER, fit=rect.width() - 6)
    x, y = rect.right() - 4, rect.top() + 6
    fill(p, oval(x, y, 20), NIGHT)
    stroke(p, oval(x, y, 20), GOLD, 2)
    draw_text(p, str(count), x, y, 24 * min(zoom, 1.2), CREAM, Face.NUMBER, fit=32)


def paint_discard_zone(p: QPainter, rect: QRectF, zoom: float) -> None:
    zone = rounded(rect, 10)
    fill(p, zone, radial(0, 0, 110, "#203c78", "#100e24"))
    stroke(p, zone, faded(MANA, 0.6), 2)
    for turn in range(3):
        fill(
            p,
            moved(element_sign(PAIR_ELEMENT[Keyword.SWIFT]), 0, -12, 5.2, turn * 120),
            faded("#58c4ff", 0.13),
        )
    draw_badge(p, Badge.COST, f"+{DISCARD_MANA}", 0, -12, 30)
    draw_text(p, translate("Board", "Mana"), 0, 52, 21 * zoom, MANA)


def paint_wheel(p: QPainter, rect: QRectF, zoom: float) -> None:
    draw_panel(p, rect, translate("Board", "Elements"))
    element = next(iter(BEATS))
    for angle in range(-90, 270, 90):
        accent = PALETTES[element].accent
        arc = [polar(0, 0, 74, angle + degrees) for degrees in range(24, 60, 3)]
        stroke(p, polygon(arc, close=False), accent, 4)
        fill(p, moved(polygon("-2,-8 11,0 -2,8"), *arc[-1], 1, angle + 151), accent)
        draw_emblem(p, element, *polar(0, 0, 74, angle), 20)
        element = BEATS[element]
    draw_text(p, EDGE_SIGNS[Edge.ADVANTAGE], 0, -10, 38, CREAM, Face.NUMBER)
    draw_text(p, translate("Board", "damage"), 0, 20, SMALL_TEXT * zoom, MUTED, fit=84)
    footnote = translate("Board", "Against the arrow: half")
    draw_text(p, footnote, 0, rect.bottom() - 23, SMALL_TEXT * zoom, MUTED, fit=rect.width() - 20)


def paint_pairs(p: QPainter, rect: QRectF, counts: tuple[int, ...], zoom: float) -> None:
    """`counts` has the player's face-up creatures of each keyword's element."""
    draw_panel(p, rect, translate("Board", "Pair bonus"))
    for (keyword, element), count in zip(PAIR_ELEMENT.items(), counts, strict=True):
        row = pair_row(rect, keyword)
        y, accent, active = row.center().y(), PALETTES[element].accent, count >= PAIR_SIZE
        if active:
            fill(
                p,
                rounded(row, 9),
                linear(row.left(), 0, row.right(), 0, faded(accent, 0.42), faded(accent, 0.1)),
            )
            stroke(p, rounded(row, 9), faded(accent, 0.8), 1.5)
        with saved(p):
            for slot in range(PAIR_SIZE):
                p.setOpacity(1 if slot < count else 0.22)
                draw_emblem(p, element, row.left() + 20 + slot * 28, y, 12)
            p.setOpacity(1 if active else 0.5)
            draw_keyword(p, keyword, row.right() - 19, y, 14)
        ink, face = (CREAM, Face.NUMBER) if active else (MUTED, Face.BODY)
        draw_text(
            p, keyword_name(keyword), row.left() + 69, y, 21 * zoom, ink, face, align=0, fit=row.width() - 108
        )


def pair_row(panel: QRectF, keyword: Keyword) -> QRectF:
    return QRectF(
        panel.left() + 8, panel.top() + 52 + list(PAIR_ELEMENT).index(keyword) * 49, panel.width() - 16, 44
    )


def paint_enemy_pairs(p: QPainter, rect: QRectF, keywords: tuple[Keyword, ...]) -> None:
    for index, keyword in enumerate(keywords):
        left, element = rect.left() + index * 114, PAIR_ELEMENT[keyword]
        pill = box(left, -19, 106, 38, 19)
        fill(p, pill, faded(NIGHT, 0.94))
        stroke(p, pill, PALETTES[element].accent, 2)
        for slot in range(PAIR_SIZE):
            draw_emblem(p, element, left + 23 + slot * 27, 0, 11)
        draw_keyword(p, keyword, left + 86, 0, 15)


def paint_caption(p: QPainter, rect: QRectF, text: str, size: float, colour: str = CREAM) -> None:
    draw_text(p, text, 0, 0, size, colour, outline=math.sqrt(size), fit=rect.width())


def paint_intent(p: QPainter, rect: QRectF, heading: str, lines: str, is_due: bool, zoom: float) -> None:
    """The plate beside a waiting legend, which says when it comes."""
    plate = rect.adjusted(70, 14, 0, -14)
    if is_due:
        draw_halo(p, rounded(plate, 14), DANGER, 16, 0.6, steps=5)
    draw_panel(p, plate)
    left, room = plate.left() + 56, plate.width() - 68
    draw_text(p, heading, left, -34, 26 * zoom, DANGER if is_due else GOLD, Face.NUMBER, align=0, fit=room)
    for index, line in enumerate(lines.splitlines()):
        draw_text(p, line, left, 2 + 30 * index, 21 * zoom, MUTED if index else CREAM, align=0, fit=room)
