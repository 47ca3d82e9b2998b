"""Pictures that fill a window: the duel's arena, the menus' landscape and the chapters' sceneries."""

from collections.abc import Hashable
from random import Random

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.arena_floor import paint_arena_floor
from cardsapp.art.backdrop_base import DUSK, Backdrop, Gradient, evening
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import FEET, MIDDLE, figure_set
from cardsapp.art.geometry import moved, oval
from cardsapp.art.motifs import FEATHER, SHARD, THORN
from cardsapp.art.paint import Blend, faded, fill, fill_in_strips, glow, linear, mix, placed, saved
from cardsapp.art.palette import PALETTES, Palette
from cardsapp.art.picture import Picture
from cardsapp.art.scenery import Scene, paint_backlit, paint_land, paint_scene, paint_sky_and_orb, skyline
from cardsapp.art.sky import Disc, Orb, skies
from engine.cards.elements import Element

_DESIGN_WIDTH = 1920
_DESIGN_HEIGHT = 1080
_VISTA_HEIGHT = 400
_NIGHT_SKY = 2


@frozen
class Arena(Backdrop):
    """The opponent's landscape behind the floor. The design area of 1920 by 1080 is centred in it."""

    element: Element
    width: int
    height: int
    floor: tuple[float, float, float, float] = (330, 204, 1260, 530)

    @property
    def subject(self) -> Hashable:
        return self.element, self.floor

    def placeholder(self) -> Picture:
        palette = PALETTES[self.element]
        return Gradient((palette.top, palette.mid, palette.top, DUSK, DUSK, DUSK, DUSK))

    def _draw(self, painter: QPainter) -> None:
        palette = PALETTES[self.element]
        scale = min(self.width / _DESIGN_WIDTH, self.height / _DESIGN_HEIGHT)
        width, height = self.width / scale, self.height / scale
        left, top = (width - _DESIGN_WIDTH) / 2, (height - _DESIGN_HEIGHT) / 2
        painter.scale(scale, scale)
        nightfall = top + 560
        scene = Scene(width / 2, nightfall / 2, top / 2 + 118, Disc(width / 4, top / 2 + 70, 68), "arena")
        with placed(painter, 0, 0, 2):
            paint_scene(painter, self.element, scene)
            self._paint_flanks(painter, scene, palette)
        dusk = (faded(palette.top, 0), (0.38, faded(palette.top, 0.1)), (0.96, "#1c0f26"))
        fill_in_strips(painter, QRectF(-1, top, width + 2, 560), linear(0, top, 0, nightfall, *dusk))
        fill_in_strips(
            painter,
            QRectF(-1, nightfall - 2, width + 2, height),
            linear(0, nightfall, 0, height, "#1c0f26", DUSK),
        )
        _paint_undergrowth(painter, width, height, palette)
        paint_arena_floor(painter, QRectF(*self.floor).translated(left, top), self.element)
        _paint_fireflies(painter, width, height, palette)

    def _paint_flanks(self, painter: QPainter, scene: Scene, c: Palette) -> None:
        """Nearer terrain, which leaves the middle free for the sun."""
        for colour, below, size in ((mix(c.mid, c.top, 0.55), 7, 62), (mix(c.top, c.ink, 0.2), 47, 70)):
            y = scene.horizon + below
            *outlines, ground = skyline(self.element, scene, y, size, Random(size))
            flanks = [
                path for path in outlines if abs(path.boundingRect().center().x() - scene.width / 2) > 165
            ]
            haze = linear(0, y - size, 0, y + 30, colour, mix(colour, c.mid, 0.3))
            paint_backlit(painter, [*flanks, ground], haze, faded(c.low, 0.7))


@frozen
class Landscape(Backdrop):
    """An evening in the element's land, dark enough for panels and text."""

    element: Element
    width: int
    height: int

    @property
    def subject(self) -> Hashable:
        return Landscape, self.element

    def placeholder(self) -> Picture:
        return evening(self.element)

    def _draw(self, painter: QPainter) -> None:
        width = _VISTA_HEIGHT * self.width / self.height
        painter.scale(self.height / _VISTA_HEIGHT, self.height / _VISTA_HEIGHT)
        scene = Scene(
            width, _VISTA_HEIGHT, 290, Disc(width * 0.68, 178, 70), "landscape", _NIGHT_SKY, orb=Orb.BANDS
        )
        paint_scene(painter, self.element, scene)
        _paint_foreground(painter, self.element, scene)
        # Multiplying darkens the colours without turning them grey.
        accent = PALETTES[self.element].accent
        veil = ("#6a6090", (0.45, mix("#7c6ca8", accent, 0.4)), (0.7, "#6a5c94"), "#403860")
        with saved(painter):
            painter.setCompositionMode(Blend.CompositionMode_Multiply)
            fill_in_strips(
                painter, QRectF(-1, -1, width + 2, _VISTA_HEIGHT + 2), linear(0, 0, 0, _VISTA_HEIGHT, *veil)
            )
        _paint_nearest(painter, scene, PALETTES[self.element])


@frozen
class _Chapter:
    element: Element
    sky: int
    terrain: int
    orb: Orb
    landmark: str


_CHAPTERS = (
    _Chapter(Element.NEUTRAL, 1, 1, Orb.SUN, "windmill"),
    _Chapter(Element.FIRE, 0, 0, Orb.BANDS, "volcano"),
    _Chapter(Element.WATER, 1, 0, Orb.RAYS, "lighthouse"),
    _Chapter(Element.AIR, 1, 0, Orb.SUN, "airship"),
    _Chapter(Element.EARTH, 0, 0, Orb.RAYS, "great-tree"),
    _Chapter(Element.NEUTRAL, 2, 0, Orb.MOON, "castle"),
    _Chapter(Element.FIRE, 2, 1, Orb.DIAL, "forge"),
    _Chapter(Element.WATER, 2, 1, Orb.CRESCENT, "wreck"),
    _Chapter(Element.AIR, 2, 1, Orb.RINGED, "sky-temple"),
    _Chapter(Element.EARTH, 2, 1, Orb.DIAL, "ziggurat"),
)


@frozen
class ChapterScenery(Backdrop):
    """A chapter's landscape and landmark. Chapters count from 1."""

    chapter: int
    width: int
    height: int

    @property
    def subject(self) -> Hashable:
        return ChapterScenery, self.chapter

    def placeholder(self) -> Picture:
        chapter = _CHAPTERS[self.chapter - 1]
        palette = skies(chapter.element)[chapter.sky]
        return Gradient((palette.top, palette.mid, palette.low, palette.top, DUSK))

    def _draw(self, painter: QPainter) -> None:
        chapter = _CHAPTERS[self.chapter - 1]
        width = _VISTA_HEIGHT * self.width / self.height
        painter.scale(self.height / _VISTA_HEIGHT, self.height / _VISTA_HEIGHT)
        sun = Disc(width * (0.5 + (0.12 if self.chapter % 2 else -0.06)), 132, 74)
        scene = Scene(
            width, _VISTA_HEIGHT, 262, sun, chapter.landmark, chapter.sky, chapter.terrain, chapter.orb
        )
        c = scene.palette(chapter.element)
        paint_sky_and_orb(painter, chapter.element, scene)
        paint_land(painter, chapter.element, scene)
        with placed(painter, sun.x, 272, 2.15):
            painter.translate(-MIDDLE, -FEET)
            paint_figure(painter, figure_set("landmarks")[chapter.landmark], (chapter.element,))
        _paint_foreground(painter, chapter.element, scene)
        veil = ((0.6, faded(DUSK, 0)), faded(DUSK, 0.85))
        fill_in_strips(
            painter, QRectF(-1, 0, width + 2, _VISTA_HEIGHT + 1), linear(0, 0, 0, _VISTA_HEIGHT, *veil)
        )
        _paint_nearest(painter, scene, c)


def _paint_foreground(painter: QPainter, element: Element, scene: Scene) -> None:
    c = scene.palette(element)
    for colour, below, size in ((mix(c.top, c.mid, 0.12), 22, 44), (mix(c.top, c.ink, 0.5), 96, 78)):
        y = scene.horizon + below
        haze = linear(0, y - size, 0, y + 60, colour, mix(colour, c.mid, 0.3))
        paint_backlit(painter, skyline(element, scene, y, size, Random(size)), haze, faded(c.low, 0.45))


def _paint_nearest(painter: QPainter, scene: Scene, palette: Palette) -> None:
    scale = scene.height / _DESIGN_HEIGHT
    with placed(painter, 0, 0, scale):
        _paint_undergrowth(painter, scene.width / scale, _DESIGN_HEIGHT, palette)
        _paint_fireflies(painter, scene.width / scale, _DESIGN_HEIGHT, palette)


def _paint_undergrowth(painter: QPainter, width: float, height: float, palette: Palette) -> None:
    chance = Random(4)
    for colour, reach in (("#2e1d44", 330), ("#1b132e", 250), ("#0e0a18", 150)):
        paper = mix(colour, palette.top, reach / 1400)
        for side in (1, -1):
            for _ in range(26):
                inset = chance.uniform(-20, 520)
                length = reach * chance.uniform(0.5, 1.1) * (1.15 - inset / 700)
                x, turn = inset if side > 0 else width - inset, side * chance.uniform(-6, 30) - 90
                fill(
                    painter,
                    moved(chance.choice((SHARD, THORN, FEATHER)), x, height + 8, length, turn, reach * 0.45),
                    paper,
                )


def _paint_fireflies(painter: QPainter, width: float, height: float, palette: Palette) -> None:
    chance = Random(7)
    for _ in range(round(width / 30)):
        x, y = chance.uniform(0, width), chance.random() ** 2 * height * 0.75
        glow(painter, x, y, 9, palette.accent, 0.5)
        fill(painter, oval(x, y, chance.uniform(0.7, 2)), faded(palette.glow, 0.8))
