"""The pictures on the card backs that achievements unlock. Each is drawn about the card's centre."""

from itertools import product
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.coats import Coat
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import MIDDLE, creature_figure
from cardsapp.art.geometry import around, joined, moved, oval, polar, polygon, shape, spiral, star
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.motifs import FEATHER, FLAME, SHARD, outline
from cardsapp.art.paint import (
    Paint,
    emboss,
    faded,
    fill,
    glow,
    gold_foil,
    linear,
    mix,
    placed,
    radial,
    stroke,
)
from cardsapp.art.palette import GOLD, NIGHT, PALETTES, SILVER_FOIL
from engine.cards.elements import Element

_GOLD = gold_foil(QRectF(-100, -120, 200, 240))
_SILVER = linear(-100, -120, 100, 120, *SILVER_FOIL[:2], *SILVER_FOIL[3:6])
_GLASS = ("#ff6a24", "#25a9f0", "#b7a4ff", "#74c63c")


def draw_ember(painter: QPainter) -> None:
    for reach, colour, turn in ((128, "#8c1430", 0), (86, "#d23a1e", 10), (52, "#ffb347", 0)):
        flames = around(moved(FLAME, 62, 0, reach, 0, reach * 0.72), 18, turn=turn)
        stroke(painter, flames, "#3a0a26", 2)
        fill(painter, flames, colour)
    _draw_framed_creature(painter, Element.FIRE, "phoenix", _GOLD)


def draw_tide(painter: QPainter) -> None:
    for row in range(28):
        depth = row / 27
        places = [((column + row % 2 / 2) * 56, row * 14 - 168) for column in range(-3, 3)]
        paper, line = mix("#1373b8", "#07204e", depth), mix("#a6fbff", "#25a9f0", depth)
        fill(painter, joined(oval(x, y, 28) for x, y in places), paper)
        stroke(painter, joined(oval(x, y, ring) for x, y in places for ring in (27, 19, 11)), line, 1.5)
    _draw_framed_creature(painter, Element.WATER, "koi", _SILVER)


def draw_gale(painter: QPainter) -> None:
    for start, length, colour in ((104, 112, "#8672d0"), (66, 92, "#c6b8f4"), (30, 76, "#fff8ff")):
        feathers = around(moved(FEATHER, start, 0, length, 28, length * 1.25), 20, turn=start)
        stroke(painter, feathers, "#2c2468", 2.4)
        fill(painter, feathers, colour)
    _draw_disc(painter, 50, radial(0, 0, 50, "#6652b8", "#1c1650"), _SILVER)
    fill(painter, spiral(3, 0, 40, 1.7, 0.17, 69), "#f6f0ff")


def draw_grove(painter: QPainter) -> None:
    for row, column in product(range(-5, 6), range(-3, 3)):
        sprig = (moved(FEATHER, 0, 12, 24, turn, 40) for turn in (-135, -90, -45))
        fill(painter, moved(joined(sprig), (column + row % 2 / 2) * 50, row * 32), faded("#74c63c", 0.34))
    for turn, reach, colour in ((15, 44, "#47913f"), (0, 58, "#c4ec6c")):
        crystals = around(moved(SHARD, 60, 0, reach), 12, turn=turn)
        stroke(painter, crystals, "#07160f", 3)
        fill(painter, crystals, colour)
    _draw_framed_creature(painter, Element.EARTH, "stag", _GOLD)


def draw_eclipse(painter: QPainter) -> None:
    chance = Random(1)
    for count, size in ((110, 1.6), (14, 5)):
        places = ((chance.uniform(-115, 115), chance.uniform(-165, 165)) for _ in range(count))
        fill(painter, joined(star(x, y, size, size / 3) for x, y in places), faded("white", 0.8))
    glow(painter, 0, 0, 135, "#8fb8ff")
    for reach, turn in ((112, 0), (88, 7.5)):
        fill(painter, around(polygon([(58, -3), (reach, 0), (58, 3)]), 24, turn=turn), "#dceaff")
    _draw_disc(painter, 60, radial(0, 0, 60, "#020208", (0.8, NIGHT), "#1c2858"), "white")
    glow(painter, 42, -42, 36, "white")
    fill(painter, star(42, -42, 30, 4), "white")
    crescent = outline("oval 0,0,12 - oval 6,0,11")
    for turn in (0, 180):
        phases = (moved(crescent, -36, -130), oval(0, -134, 13), moved(crescent, 36, -130, 1, 180))
        for phase in phases:
            fill(painter, moved(phase, turn=turn), "#dceaff")


def draw_stained_glass(painter: QPainter) -> None:
    chance = Random(2)
    for row, column in product(range(-6, 7), range(-3, 4)):
        pane = star((column + row % 2 / 2) * 56, row * 28, 28, 19.8)
        _draw_pane(painter, pane, mix(chance.choice(_GLASS), "#141040", chance.uniform(0.55, 0.8)))
    _draw_disc(painter, 102, "#ffe9a8", _GOLD)
    petal = shape("20,0! 66,-17 86,-14 100,0! 86,14 66,17")
    for scale, turn in ((1.0, 0), (0.62, 15)):
        for index in range(12):
            colour = _GLASS[(index + turn) % len(_GLASS)]
            light = radial(0, 0, 100 * scale, "white", (0.7, colour), mix(colour, NIGHT, 0.25))
            _draw_pane(painter, moved(petal, scale=scale, turn=index * 30 + turn), light)
    _draw_disc(painter, 22, "#fffbe6", _GOLD)
    fill(painter, star(0, 0, 17, 6), "#b57d28")


def draw_royal(painter: QPainter) -> None:
    for row, column in product(range(-5, 6), range(-3, 4)):
        x, y = (column + row % 2 / 2) * 48, row * 34
        stroke(painter, polygon([(x, y - 34), (x + 24, y), (x, y + 34)], close=False), "#c9a258", 1.2)
        stroke(painter, polygon([(x, y - 34), (x - 24, y)], close=False), "#c9a258", 1.2)
        fill(painter, star(x, y, 7, 2.4), "#b57d28")
    for side, degrees in product((1, -1), range(-60, 90, 14)):
        stem = polar(0, 0, 84, degrees)
        leaves = joined(moved(FEATHER, *stem, 28, degrees - 90 + lean, 46) for lean in (-24, 32))
        stroke(painter, moved(leaves, scale=side, scale_y=1), "#4a2c08", 2.4)
        fill(painter, moved(leaves, scale=side, scale_y=1), "#d9a441")
    _draw_disc(painter, 66, radial(0, -20, 90, "#c0263c", "#4a0a1c"), _GOLD)
    draw_glyph(painter, Glyph.CROWN, 2, 0, 42, "#2a0410")
    draw_glyph(painter, Glyph.CROWN, 0, -3, 42, _GOLD)


def draw_dragon(painter: QPainter) -> None:
    scale = shape("-19,-22! 19,-22! 17,4 0,22! -17,4")
    for row in range(8, -9, -1):
        scales = joined(moved(scale, (column + row % 2 / 2) * 38, row * 22) for column in range(-4, 4))
        fill(painter, scales, linear(0, row * 22 - 4, 0, row * 22 + 22, "#04100f", "#14625c"))
        stroke(painter, scales, faded(GOLD, 0.6), 1.2)
    eye = shape("-104,6! -52,-46 40,-50 104,-6! 52,46 -40,50")
    glow(painter, 0, 0, 150, "#ff8a24", 0.6)
    stroke(painter, eye, NIGHT, 20)
    fill(painter, eye, radial(0, 0, 100, "#fff6b0", (0.3, "#ffc23a"), (0.58, "#e0561a"), "#5a0a14"))
    fill(painter, around(polygon("16,-1.6 50,0 16,1.6"), 36), faded("#8c1430", 0.5))
    fill(painter, shape("0,-50! 13,0 0,50! -13,0"), NIGHT)
    fill(painter, oval(-20, -22, 9, 6), faded("white", 0.85))
    stroke(painter, eye, _GOLD, 5)


def _draw_pane(painter: QPainter, pane: QPainterPath, paint: Paint) -> None:
    fill(painter, pane, paint)
    stroke(painter, pane, NIGHT, 3)


def _draw_disc(painter: QPainter, radius: float, paint: Paint, rim: Paint) -> None:
    disc = oval(0, 0, radius)
    stroke(painter, disc, NIGHT, 10)
    fill(painter, disc, paint)
    stroke(painter, disc, rim, 4.5)


def _draw_framed_creature(painter: QPainter, element: Element, species: str, rim: Paint) -> None:
    palette = PALETTES[element]
    _draw_disc(painter, 72, radial(0, -10, 84, palette.sun, (0.6, palette.low), palette.mid), rim)
    with placed(painter, 0, 0, 1.12):
        painter.translate(-MIDDLE, -54)
        paint_figure(painter, creature_figure(species), (element,), Coat.DARK)
    for y in (-72, 72):
        emboss(painter, star(0, y, 12, 5), rim)
