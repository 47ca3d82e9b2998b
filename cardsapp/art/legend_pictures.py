"""The legends' pictures. Each is one file in `resources/legends`, with its own colours and sky."""

from enum import StrEnum, auto
from functools import cache

import cattrs
from attrs import evolve, frozen
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cardsapp.art.figures import MIDDLE
from cardsapp.art.foils import paint_sky_foil
from cardsapp.art.geometry import mirrored, united
from cardsapp.art.motifs import outline
from cardsapp.art.paint import Paint, faded, fill, linear, mix, placed, saved, stroke
from cardsapp.art.palette import NIGHT, PALETTES
from cardsapp.art.scenery import Scene, paint_land, paint_sky_and_orb
from cardsapp.art.shape_files import read_shapes
from cardsapp.art.sky import Disc, Orb
from cardsapp.system.paths import RESOURCES
from engine.cards.card import Card

_SCENE_SCALE = 2
"""Skies are drawn in a card's units, of which a figure's box has 200."""
_SCENE_LEFT = -12.5
_SCENE_TOP = -10


class LayerStyle(StrEnum):
    CUT = auto()
    """One piece of paper, with a contour, a shadow and a lit edge."""
    PIECES = auto()
    """Each part is such a piece."""
    FLAT = auto()
    SHINING = auto()

    @property
    def is_solid(self) -> bool:
        return self in (LayerStyle.CUT, LayerStyle.PIECES)


@frozen
class Layer:
    colours: str
    """The layer's colours, from top to bottom."""
    parts: tuple[str, ...]
    style: LayerStyle = LayerStyle.CUT
    mirror: bool = False


@frozen
class LegendPicture:
    """A legend's picture, in a figure's box of 100 by 100, which it may overrun on all sides."""

    sky: str
    """The colours of the zenith, the middle, the horizon and the sun."""
    sun: tuple[float, float, float]
    creature: tuple[Layer, ...]
    orb: str = "sun"
    terrain: int | None = None
    scenery: tuple[Layer, ...] = ()

    def outlines(self) -> list[QPainterPath]:
        return [piece for layer in self.creature if layer.style.is_solid for piece in _pieces(layer)]


@cache
def _pictured() -> frozenset[str]:
    return frozenset(path.stem for path in (RESOURCES / "legends").glob("*.toml"))


def legend_picture(card: Card) -> LegendPicture | None:
    """The card's own picture, or None for any other card and for a legend that a duel record has made up."""
    return _read(card.legend) if card.legend in _pictured() else None


@cache
def _read(legend: str) -> LegendPicture:
    return cattrs.structure(read_shapes(f"legends/{legend}"), LegendPicture)


def paint_legend_scene(painter: QPainter, picture: LegendPicture, card: Card) -> None:
    element, (x, y, radius) = card.elements[0], picture.sun
    top, mid, low, sun = picture.sky.split()
    disc = Disc((x - _SCENE_LEFT) * _SCENE_SCALE, (y - _SCENE_TOP) * _SCENE_SCALE, radius * _SCENE_SCALE)
    colours = evolve(PALETTES[element], top=top, mid=mid, low=low, sun=sun)
    scene = Scene(250, 300, 228, disc, picture.sky, 0, picture.terrain or 0, Orb[picture.orb.upper()])
    scene = evolve(scene, colours=colours)
    with placed(painter, _SCENE_LEFT, _SCENE_TOP, 1 / _SCENE_SCALE):
        paint_sky_and_orb(painter, element, scene)
        paint_sky_foil(painter, card.rarity, disc)
        if picture.terrain is not None:
            paint_land(painter, element, scene)
    paint_layers(painter, picture.scenery)


def paint_whole_legend(painter: QPainter, card: Card) -> None:
    """Paints scene and creature, where there is no frame between them."""
    if picture := legend_picture(card):
        paint_legend_scene(painter, picture, card)
        paint_layers(painter, picture.creature)


def paint_layers(painter: QPainter, layers: tuple[Layer, ...]) -> None:
    for layer in layers:
        colours = layer.colours.split()
        for piece in _pieces(layer):
            bounds = piece.boundingRect()
            paper = linear(0, bounds.top(), 0, bounds.bottom(), *colours)
            if layer.style.is_solid:
                _paint_cut_piece(painter, piece, paper, colours)
                continue
            if layer.style is LayerStyle.SHINING:
                stroke(painter, piece, faded(colours[-1], 0.14), 5)
                stroke(painter, piece, faded(colours[-1], 0.3), 2.4)
            fill(painter, piece, paper)


@cache
def _pieces(layer: Layer) -> list[QPainterPath]:
    paths = [outline(part) for part in layer.parts]
    # Halves that only touch would keep a seam.
    paths += [mirrored(path, MIDDLE - 0.04) for path in paths if layer.mirror]
    return paths if layer.style is LayerStyle.PIECES else [united(paths)]


def _paint_cut_piece(painter: QPainter, piece: QPainterPath, paper: Paint, colours: list[str]) -> None:
    fill(painter, piece.translated(0.7, 1.5), faded(NIGHT, 0.22))
    stroke(painter, piece, mix(colours[-1], NIGHT, 0.8), 1.4)
    fill(painter, piece, mix(QColor(colours[0]).lighter(130), "white", 0.3))
    with saved(painter):
        painter.setClipPath(piece.translated(0.4, 0.7), Qt.ClipOperation.IntersectClip)
        fill(painter, piece, paper)
