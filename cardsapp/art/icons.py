"""Icons of elements, keywords, traits and skills, and the flat glyphs of the menus."""

from collections.abc import Callable, Hashable
from enum import StrEnum, auto
from functools import cache, lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPainterPath, QPixmap

from cardsapp.art.geometry import moved, oval, star, united
from cardsapp.art.motifs import outline
from cardsapp.art.paint import Paint, canvas, fill, linear, mix, placed, radial, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, GOLD, NIGHT, PALETTES
from cardsapp.art.shape_files import read_shapes
from engine.cards.effects import EffectKind
from engine.cards.elements import Element
from engine.cards.keywords import PAIR_ELEMENT, Keyword

_ICON_SIZES = (24, 48, 96)
_SKILL_COLOURS = {
    "#2f9e6a": ("pack-luck", "guarantee"),
    "#b9821e": ("merchant", "windfall", "dust-collector"),
    "#c03a3a": ("tough", "strong"),
    "#3a6fd0": ("free-draw", "strong-start", "thrifty"),
}


class Glyph(StrEnum):
    CAMPAIGN = auto()
    DUEL = auto()
    DECK = auto()
    COLLECTION = auto()
    BOOSTER = auto()
    WORKSHOP = auto()
    SKILLS = auto()
    BOOK = auto()
    SCOREBOOK = auto()
    SETTINGS = auto()
    PROFILE = auto()
    LOCK = auto()
    CHECK = auto()
    CROSS = auto()
    PLUS = auto()
    MINUS = auto()
    STAR = auto()
    CROWN = auto()
    SKULL = auto()
    HEART = auto()
    SHIELD = auto()
    BOLT = auto()
    TROPHY = auto()
    COINS = auto()
    GEM = auto()
    ELEMENTS = auto()
    HOURGLASS = auto()
    UNDO = auto()
    LOG = auto()
    QUIT = auto()
    INFO = auto()
    SEARCH = auto()
    PLAY = auto()
    PAUSE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    FUSE = auto()
    EYE = auto()
    TRASH = auto()
    FILE = auto()
    FOLDER = auto()
    PENCIL = auto()
    HINT = auto()
    SHARE = auto()
    PRINT = auto()
    LEGEND = auto()


@cache
def _icon(group: str, name: str) -> QPainterPath:
    """An icon's parts as one path, so that translucent paint shows no overlaps."""
    return united(map(outline, read_shapes("icons")[group][name]))


def element_sign(element: Element) -> QPainterPath:
    """The element's sign, of radius 10 about the origin."""
    return _icon("element_signs", element)


def draw_emblem(painter: QPainter, element: Element, x: float, y: float, radius: float) -> None:
    palette, plate = PALETTES[element], _icon("emblems", element)
    with placed(painter, x, y, radius / 11):
        stroke(painter, plate, NIGHT, 3.3)
        fill(painter, plate, linear(0, -11, 0, 11, mix(palette.accent, palette.glow, 0.55), palette.accent))
        fill(
            painter, moved(element_sign(element), 0, 1.1 if element is Element.FIRE else 0, 0.75), palette.ink
        )


def draw_keyword(painter: QPainter, keyword: Keyword, x: float, y: float, radius: float) -> None:
    palette = PALETTES[PAIR_ELEMENT[keyword]]
    _draw_medallion(
        painter,
        oval(0, 0, 14.7),
        _icon("keywords", keyword),
        x,
        y,
        radius,
        palette.ink,
        palette.accent,
        palette.glow,
    )


def draw_trait(painter: QPainter, trait: str, x: float, y: float, radius: float) -> None:
    ground = radial(0, -4, 20, "#6a2a58", "#24102c")
    _draw_medallion(
        painter, star(0, 0, 15.4, 13.6, 10), _icon("traits", trait), x, y, radius, ground, GOLD, "#ffe9a8"
    )


def draw_effect(painter: QPainter, kind: EffectKind, x: float, y: float, radius: float) -> None:
    ground = radial(0, -5, 20, "#b0283c", "#3c0c20")
    plate = star(0, 0, 16, 16, 3)
    _draw_medallion(painter, plate, _icon("effects", kind), x, y, radius, ground, GOLD, "#fff6d8")


def draw_skill(painter: QPainter, skill: str, x: float, y: float, radius: float) -> None:
    colour = next(colour for colour, skills in _SKILL_COLOURS.items() if skill in skills)
    ground = radial(0, -6, 22, colour, mix(colour, NIGHT, 0.8))
    rim = linear(-15, -15, 15, 15, *BRIGHT_GOLD_FOIL)
    _draw_medallion(painter, oval(0, 0, 15), _icon("skills", skill), x, y, radius, ground, rim, "#fff6d8")


def _draw_medallion(
    painter: QPainter,
    plate: QPainterPath,
    sign: QPainterPath,
    x: float,
    y: float,
    radius: float,
    ground: Paint,
    rim: Paint,
    ink: Paint,
) -> None:
    with placed(painter, x, y, radius / 15):
        fill(painter, plate, ground)
        stroke(painter, plate, rim, 1.7)
        fill(painter, moved(sign, scale=0.95), ink)


def draw_star(painter: QPainter, earned: bool, x: float, y: float, radius: float) -> None:
    """Draws one of a stage's three stars."""
    shape = star(x, y, radius, radius * 0.48, 5)
    stroke(painter, shape, NIGHT, radius * 0.38)
    fill(painter, shape, "#ffd95e" if earned else "#4a4266")


def draw_glyph(
    painter: QPainter, glyph: Glyph, x: float, y: float, radius: float, paint: Paint = GOLD
) -> None:
    fill(painter, moved(_icon("glyphs", glyph), x, y, radius / 10), paint)


@lru_cache(maxsize=128)
@lru_cache(maxsize=200)
def icon_images(draw: Callable[..., None], *what: Hashable) -> list[QImage]:
    with canvas(26, 26, max(_ICON_SIZES) / 26) as (image, painter):
        draw(painter, *what, 13, 13, 10)
    return [image.scaledToWidth(size, Qt.TransformationMode.SmoothTransformation) for size in _ICON_SIZES]


def as_icon(draw: Callable[..., None], *what: Hashable) -> QIcon:
    """An icon for widgets: `as_icon(draw_emblem, Element.FIRE)`, `as_icon(draw_coin)`."""
    icon = QIcon()
    for image in icon_images(draw, *what):
        icon.addPixmap(QPixmap.fromImage(image))
    return icon
