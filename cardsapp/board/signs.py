"""Paints what the player operates and aims with: buttons, frames, forecasts and the arrow's links."""

from attrs import evolve, frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.badges import Badge, draw_badge, draw_coin, draw_sparkle
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import moved, oval, polygon, rounded
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text, text_width
from cardsapp.art.ornaments import Tone, draw_halo, draw_plate, plate_ink, plate_outline
from cardsapp.art.paint import faded, fill, glow, linear, mix, placed, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, FUSE, GOLD, MUTED, NIGHT
from cardsapp.board.layout import centred
from cardsapp.input.glyphs import ButtonGlyph

_LINK = polygon("-9,-12 9,0 -9,12 -3,0")


@frozen
class ButtonLook:
    label: str = ""
    tone: Tone = Tone.PLAIN
    size: float = 20
    enabled: bool = True
    lit: bool = False
    glyph: ButtonGlyph | None = None
    cost: int | None = None
    halo: str | None = None


def paint_button(p: QPainter, rect: QRectF, look: ButtonLook) -> None:
    if look.halo:
        draw_halo(p, plate_outline(rect), look.halo, 18, 0.5, steps=6)
    draw_plate(p, rect, look.tone, hover=look.lit, enabled=look.enabled)
    indent = 0 if look.cost is None else 24
    room = rect.width() - rect.height() * 0.66 - indent
    draw_text(
        p, look.label, indent / 2, 0, look.size, plate_ink(look.tone, look.enabled), Face.TITLE, fit=room
    )
    if look.cost is not None:
        draw_badge(p, Badge.COST, look.cost, rect.left() + 6, 0, 23)
    if look.glyph:
        look.glyph.draw(p, 0, rect.bottom() + 5, 14)


def paint_all_out(p: QPainter, rect: QRectF, look: ButtonLook, damage: int, wins: bool) -> None:
    """The button that attacks with all, with the damage that it would do."""
    paint_button(p, rect, evolve(look, label=""))
    draw_text(p, look.label, -62, 0, look.size, "white", Face.TITLE, fit=rect.width() - 200)
    with placed(p, rect.right() - 92, 0, 0.82):
        text, sign = f"−{damage}", Glyph.SKULL if wins else None
        paint_forecast(p, forecast_rect(0, 0, text, sign), text, "", sign)


def paint_answer(p: QPainter, rect: QRectF, look: ButtonLook) -> None:
    """Confirm or Cancel, with the glyph inside."""
    draw_plate(p, rect, look.tone, hover=look.lit)
    indent = look.glyph.width(14) + 6 if look.glyph else 0
    if look.glyph:
        look.glyph.draw(p, rect.left() + 10 + indent / 2, 0, 14)
    draw_text(p, look.label, indent / 2, 0, look.size, "white", Face.NUMBER, fit=rect.width() - 30 - indent)


def paint_tool(p: QPainter, rect: QRectF, icon: Glyph, look: ButtonLook, roomy: bool) -> None:
    disc, lit = oval(0, 0, rect.width() / 2 - 3), look.lit and look.enabled
    stroke(p, disc, NIGHT, 7)
    fill(p, disc, linear(0, rect.top(), 0, rect.bottom(), "#5a4788" if lit else "#3c2f5c", "#1c1530"))
    stroke(p, disc, faded(GOLD, 1 if lit else 0.7 if look.enabled else 0.25), 2)
    draw_glyph(p, icon, 0, 0, rect.width() * 0.26, CREAM if lit else GOLD if look.enabled else "#6a6280")
    ink, middle = CREAM if look.enabled else MUTED, rect.bottom() + 0.68 * look.size
    draw_text(p, look.label, 0, middle, look.size, ink, outline=4, fit=124 if roomy else 60)
    if look.glyph:
        x, y = (rect.right() + 14, rect.top() + 8) if roomy else (0, rect.bottom() + 42)
        look.glyph.draw(p, x, y, min(14, 14 * 62 / look.glyph.width(14)))


def paint_bonus(p: QPainter, rect: QRectF, share: float) -> None:
    """A coin in a ring that runs down."""
    radius = rect.width() / 2 - 6
    fill(p, oval(0, 0, radius + 5), faded(NIGHT, 0.8))
    stroke(p, oval(0, 0, radius), faded(MUTED, 0.25), 4)
    ring, bounds = QPainterPath(), centred(0, 0, 2 * radius, 2 * radius)
    ring.arcMoveTo(bounds, 90)
    ring.arcTo(bounds, 90, 360 * share)
    stroke(p, ring, GOLD, 4)
    with saved(p):
        p.setOpacity(1 if share else 0.25)
        draw_coin(p, 0, 0, radius - 9)


def paint_frame(p: QPainter, rect: QRectF, colour: str, radius: float, lit: bool) -> None:
    frame = rounded(rect, radius)
    stroke(p, frame, faded(colour, 0.3 if lit else 0.16), 18)
    stroke(p, frame, faded(colour, 1 if lit else 0.7), 6 if lit else 3)


def label_rect(text: str, x: float, y: float, size: float) -> QRectF:
    return centred(x, y, min(text_width(text, size, Face.NUMBER), 1100) + 2.2 * size, 1.7 * size)


def paint_label(p: QPainter, rect: QRectF, text: str, tone: Tone) -> None:
    size = rect.height() / 1.7
    draw_plate(p, rect, tone)
    draw_text(p, text, 0, 0, size, plate_ink(tone), Face.NUMBER, fit=rect.width() - 2 * size)


def forecast_rect(x: float, y: float, text: str, sign: Glyph | None) -> QRectF:
    return centred(x, y, 60 if not text else (124 if sign else 92) + 20 * (len(text) > 3), 62)


def paint_forecast(p: QPainter, rect: QRectF, text: str, multiplier: str, sign: Glyph | None) -> None:
    plate, deadly = rounded(rect, 16), sign is Glyph.SKULL
    stroke(p, plate, NIGHT, 8)
    fill(
        p,
        plate,
        linear(0, rect.top(), 0, rect.bottom(), *(("#b02434", "#5a0f1c") if deadly else ("#332848", NIGHT))),
    )
    stroke(p, plate, DANGER if deadly else CREAM, 2.5)
    indent = 42 if sign else 0
    if sign:
        draw_glyph(p, sign, rect.left() + (28 if text else 30), 0, 19, "white")
    draw_text(p, text, indent / 2, 0, 50, "white", Face.NUMBER, fit=rect.width() - 18 - indent)
    if multiplier:
        tag = rounded(centred(0, rect.top() - 14, 62, 36), 18)
        stroke(p, tag, NIGHT, 6)
        fill(p, tag, GOLD)
        draw_text(p, multiplier, 0, rect.top() - 14, 32, NIGHT, Face.NUMBER)


def paint_link(p: QPainter, rect: QRectF, colour: str, turn: float) -> None:
    p.rotate(turn)
    link = moved(_LINK, scale=rect.width() / 24)
    stroke(p, link, NIGHT, 6)
    fill(p, link, linear(rect.left(), 0, rect.right(), 0, colour, mix(colour, "white", 0.5)))


def paint_fusion_light(p: QPainter, rect: QRectF) -> None:
    """Paints the light behind a fusion's result, which lies in `rect`."""
    glow(p, 0, 0, rect.height() * 0.85, "#e6a8ff", 0.6)
    half, foot = rect.width() / 2, rect.bottom()
    beam = polygon([(-half, foot), (half, foot), (half * 0.75, foot + 70), (-half * 0.75, foot + 70)])
    fill(p, beam, linear(0, foot, 0, foot + 70, faded(FUSE, 0.05), faded(FUSE, 0.5)))
    for x, y, radius in ((-1.2, -0.5, 13), (1.3, -0.2, 16), (-1.2, 0.6, 8), (1.2, -0.9, 8), (1.3, 0.7, 9)):
        draw_sparkle(p, x * half, y * foot, radius, FUSE)
