"""Paints a figure."""

import math
from functools import cache
from random import Random

from attrs import evolve
from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath

from cardsapp.art.coats import Coat, CoatBrushes, coat_brushes
from cardsapp.art.figures import Figure, Material, PaperSheet
from cardsapp.art.furs import Fur
from cardsapp.art.geometry import area, limb, moved, points, polygon, spline
from cardsapp.art.icons import element_sign
from cardsapp.art.markings import Marking, pattern
from cardsapp.art.motifs import FEATHER, FIN, FLAME, SHARD, THORN, outline
from cardsapp.art.paint import Paint, as_brush, faded, fill, glow, linear, mix, placed, saved, stroke
from cardsapp.art.palette import PALETTES
from engine.cards.elements import Element, Elements

_BARE_FACE = 17

# What grows along a crest: its outline, its lit part and how far it leans back.
_ADORNMENTS = {
    Element.FIRE: (FLAME, moved(FLAME, 0.05, 0, 0.6, 0, 0.5), 0),
    Element.WATER: (FIN, limb("0,.12,.04 .5,0,.03 .95,-.24,0"), 8),
    Element.AIR: (moved(FEATHER, scale=1.2, scale_y=1.45), limb("0,.05,.03 .5,-.02,.022 .95,-.1,0"), 26),
    Element.EARTH: (SHARD, polygon("0,0 1,0 .72,.19 0,.12"), 0),
    Element.NEUTRAL: (moved(THORN, scale=0.85), QPainterPath(), 14),
}


def paint_figure(
    painter: QPainter,
    figure: Figure,
    elements: Elements,
    coat: Coat = Coat.DARK,
    *,
    fur: Fur | None = None,
    marking: Marking | None = None,
    crest_scale: float = 1,
) -> None:
    brushes, outlined = coat_brushes(elements, coat, fur), coat is Coat.VIVID or fur is not None
    for sheet in figure.growth:
        _paint_sheet(painter, sheet, brushes, outlined)
    if crest_scale:
        _paint_crests(painter, figure, elements, crest_scale)
    for sheet in figure.sheets:
        _paint_sheet(painter, sheet, brushes, outlined)
        if marking and sheet is _largest_body_part(figure)[0]:
            for path in _largest_body_part(figure)[1]:
                _paint_marking(painter, figure, path, marking, brushes.markings)
    _paint_marks(painter, figure, elements, coat)
    _paint_eyes(painter, figure, elements[-1], coat, outlined=fur is not None)


def paint_silhouette(painter: QPainter, figure: Figure, paint: Paint) -> None:
    brush = as_brush(paint)
    for path in figure.paths():
        fill(painter, path, brush)


def _paint_sheet(painter: QPainter, sheet: PaperSheet, brushes: CoatBrushes, outlined: bool) -> None:
    paths = sheet.paths()
    for path in paths:
        if sheet.material in (Material.BONE, Material.WING):
            stroke(painter, path, brushes.sheets[Material.INK], 1.1)
        elif sheet.material is Material.ELEMENT or (sheet.material is Material.BODY and outlined):
            stroke(painter, path, brushes.sheets[Material.INK], 2)
        elif sheet.material is Material.BODY:
            fill(painter, path.translated(0.55, -0.8), brushes.rim)
    for path in paths:
        fill(painter, path, brushes.sheets[sheet.material])


@cache
def _largest_body_part(figure: Figure) -> tuple[PaperSheet, list[QPainterPath]]:
    """The sheet that holds the largest part of the body, and that part with its mirror image, if any."""
    bodies = [
        (sheet, part) for sheet in figure.sheets if sheet.material is Material.BODY for part in sheet.parts
    ]
    sheet, part = max(bodies, key=lambda body: area(outline(body[1])))
    return sheet, evolve(sheet, parts=(part,)).paths()


def _paint_marking(
    painter: QPainter, figure: Figure, trunk: QPainterPath, marking: Marking, paint: Paint
) -> None:
    gaze, reach = figure.gaze(), trunk.boundingRect().adjusted(-2, -2, 2, 2)
    with saved(painter):
        painter.setClipPath(trunk, Qt.ClipOperation.IntersectClip)
        for centre, patch in pattern(marking):
            if reach.contains(centre) and QLineF(centre, gaze).length() > _BARE_FACE:
                fill(painter, patch, paint)


def _paint_crests(painter: QPainter, figure: Figure, elements: Elements, scale: float) -> None:
    for crest in figure.crests:
        chance = Random(crest.line)
        for index, (x, y, heading) in enumerate(spline(points(crest.line), crest.count)):
            swell = 0.7 + 0.4 * math.sin(math.pi * (index + 0.6) / crest.count)
            turn = math.degrees(heading) * 0.75 - 90 + chance.uniform(-7, 7)
            size = crest.size * scale * swell * chance.uniform(0.85, 1.12)
            paint_adornment(painter, elements[index % len(elements)], x, y + 1, turn, size)


def paint_adornment(
    painter: QPainter, element: Element, x: float, y: float, turn: float, size: float
) -> None:
    """One flame, fin, plume, crystal or quill."""
    motif, lit, lean = _ADORNMENTS[element]
    palette = PALETTES[element]
    with placed(painter, x, y, size, turn - lean):
        stroke(painter, motif, palette.ink, 1.7 / size)
        fill(painter, motif, _adornment_brush(element))
        fill(painter, lit, faded(palette.glow, 0.6 if element is Element.EARTH else 1))


@cache
def _adornment_brush(element: Element) -> QBrush:
    c = PALETTES[element]
    return linear(
        0, 0, 1, 0, c.top, (0.3, mix(c.top, c.accent, 0.6)), (0.7, c.accent), mix(c.accent, c.glow, 0.45)
    )


def _paint_marks(painter: QPainter, figure: Figure, elements: Elements, coat: Coat) -> None:
    for index, (x, y, radius) in enumerate(figure.marks):
        element = elements[-1 - index % len(elements)]
        palette = PALETTES[element]
        glow(painter, x, y, radius * 1.7, palette.accent, 0.4)
        ink = palette.mid if coat is Coat.LUMINOUS else mix(palette.accent, palette.glow, 0.45)
        fill(painter, moved(element_sign(element), x, y, radius * 0.075), ink)


def _paint_eyes(painter: QPainter, figure: Figure, element: Element, coat: Coat, outlined: bool) -> None:
    palette = PALETTES[element]
    for eye in map(outline, figure.eyes):
        bounds = eye.boundingRect()
        if outlined:
            stroke(painter, eye, palette.ink, 2)
        else:
            glow(
                painter, bounds.center().x(), bounds.center().y(), bounds.width() * 1.35, palette.accent, 0.85
            )
        fill(painter, eye, palette.top if coat is Coat.LUMINOUS else mix(palette.glow, "white", 0.5))
