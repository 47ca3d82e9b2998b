"""An element's landscape: a sky and three sheets of terrain, lit from behind."""

import math
from functools import cache
from random import Random

import cattrs
from attrs import evolve, frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from cardsapp.art.foils import edge_foil, paint_sky_foil
from cardsapp.art.geometry import box, joined, moved, oval, polygon, star
from cardsapp.art.motifs import FEATHER, outline
from cardsapp.art.paint import Blend, Colour, Paint, as_brush, canvas, faded, fill, linear, mix, radial
from cardsapp.art.palette import PALETTES, Palette
from cardsapp.art.shape_files import read_shapes
from cardsapp.art.sky import Disc, Orb, paint_clouds, paint_orb, paint_sky, skies
from cardsapp.art.surroundings import Surroundings, paint_far, paint_near
from engine.cards.elements import Element, Elements
from engine.cards.rarity import Rarity

# What drifts in the air: embers, bubbles, feathers, leaves, motes.
_MOTES = {
    Element.FIRE: star(0, 0, 1, 0.6),
    Element.WATER: outline("oval 0,0,1.4 - oval 0,0,1"),
    Element.AIR: moved(FEATHER, scale=3.6, scale_y=6),
    Element.EARTH: moved(FEATHER, scale=3, scale_y=8),
    Element.NEUTRAL: oval(0, 0, 0.6),
}


@frozen
class Terrain:
    outlines: tuple[str, ...]
    size: tuple[float, float]
    gap: tuple[float, float]
    valley: float = 0


@frozen
class Scene:
    """`sky` and `terrain` count through those of the element, and wrap round."""

    width: float
    height: float
    horizon: float
    sun: Disc
    seed: str
    sky: int = 0
    terrain: int = 0
    orb: Orb | None = Orb.SUN
    orb_colour: str | None = None
    night: bool = False
    surroundings: Surroundings | None = None
    colours: Palette | None = None
    """A palette that takes the place of the element's `sky`."""

    def palette(self, element: Element) -> Palette:
        day = self.colours or skies(element)[self.sky % len(skies(element))]
        if not self.night:
            return day
        top, mid = mix(day.top, day.ink, 0.7), mix(mix(day.top, day.mid, 0.3), day.ink, 0.35)
        return evolve(day, top=top.name(), mid=mid.name(), low=mix(day.mid, day.top, 0.2).name())


@cache
def _terrains(element: Element) -> list[Terrain]:
    return cattrs.structure(read_shapes("scenery")["terrains"][element], list[Terrain])


def skyline(element: Element, scene: Scene, y: float, height: float, chance: Random) -> list[QPainterPath]:
    """The outlines of one sheet of terrain that stands on y. The last is the ground."""
    terrain = _terrains(element)[scene.terrain % len(_terrains(element))]
    phase = chance.uniform(0, math.tau)

    def hill(x: float) -> float:
        return y + math.sin(x / height * 0.6 + phase) * height * 0.14

    paths = []
    x = -chance.uniform(0, height)
    while x < scene.width + height:
        off_centre = abs(x / scene.width - 0.5)
        size = height * chance.uniform(*terrain.size) * (1 + terrain.valley * (off_centre - 0.22))
        paths.append(moved(outline(chance.choice(terrain.outlines)), x, hill(x), size))
        x += height * chance.uniform(*terrain.gap)
    steps = [scene.width * step / 24 for step in range(-1, 26)]
    ground = [(steps[0], scene.height), *((x, hill(x)) for x in steps), (steps[-1], scene.height)]
    return [*paths, polygon(ground)]


def paint_backlit(painter: QPainter, paths: list[QPainterPath], paint: Paint, light: Colour) -> None:
    rim = as_brush(light)
    for path in paths:
        fill(painter, path.translated(0.5, -1.1), rim)
    for path in paths:
        fill(painter, path, paint)


def paint_sky_and_orb(painter: QPainter, element: Element, scene: Scene) -> None:
    palette, chance = scene.palette(element), Random(scene.seed)
    paint_sky(painter, palette, scene.width, scene.horizon, scene.height, chance)
    if scene.night:
        sun, light = scene.sun, mix(palette.glow, palette.accent, 0.4)
        halo = radial(
            sun.x,
            sun.y,
            sun.radius * 1.5,
            (0.66, faded(light, 0.8)),
            (0.74, faded(light, 0.25)),
            faded(light, 0),
        )
        fill(painter, oval(sun.x, sun.y, sun.radius * 1.5), halo)
        fill(painter, oval(sun.x, sun.y, sun.radius), palette.mid)
    if scene.orb:
        paint_orb(painter, evolve(palette, sun=scene.orb_colour or palette.sun), scene.orb, scene.sun)
    paint_clouds(painter, palette, scene.width, scene.horizon, chance)


def paint_land(painter: QPainter, element: Element, scene: Scene) -> None:
    c, chance = scene.palette(element), Random(scene.seed)
    colours = (mix(c.mid, c.low, 0.42), mix(c.mid, c.top, 0.12), mix(c.mid, c.top, 0.68))
    if element is Element.AIR:
        colours = (mix(c.low, c.mid, 0.45), mix(c.low, c.mid, 0.95), mix(c.mid, c.top, 0.55))
    for colour, lift, size in zip(colours, (0.2, 0.11, 0.02), (0.23, 0.17, 0.12), strict=True):
        y, height = scene.horizon * (1 - lift), scene.horizon * size
        haze = linear(0, y - height * 0.6, 0, y + scene.horizon * 0.12, colour, mix(colour, c.low, 0.3))
        paint_backlit(painter, skyline(element, scene, y, height, chance), haze, faded(c.sun, 0.4))
    motes = (
        moved(
            _MOTES[element],
            chance.uniform(0, scene.width),
            chance.uniform(0.15, 0.95) * scene.horizon,
            chance.uniform(1, 2.6),
            chance.uniform(-60, 20),
        )
        for _ in range(round(scene.width / 19))
    )
    fill(painter, joined(motes), faded(c.glow, 0.7))


def paint_scene(painter: QPainter, element: Element, scene: Scene, rarity: Rarity = Rarity.COMMON) -> None:
    paint_sky_and_orb(painter, element, scene)
    paint_sky_foil(painter, rarity, scene.sun)
    if scene.surroundings:
        paint_far(painter, scene.surroundings, scene.palette(element), scene.night, edge_foil(rarity))
    paint_land(painter, element, scene)
    if scene.surroundings:
        paint_near(painter, scene.surroundings, scene.palette(element), scene.night, edge_foil(rarity))


def paint_blended_scene(painter: QPainter, elements: Elements, scene: Scene, rarity: Rarity) -> None:
    """The first element's scene, with each further one faded in from the right."""
    paint_scene(painter, elements[0], scene, rarity)
    everything = box(0, 0, scene.width, scene.height)
    blur, middle = scene.width * 0.3 / len(elements), scene.height / 2
    for index, element in enumerate(elements[1:], 1):
        x = scene.width * index / len(elements)
        seam = (x - blur, middle - blur * 0.3, x + blur, middle + blur * 0.3)
        with canvas(scene.width, scene.height, painter.transform().m11()) as (image, layer):
            paint_scene(layer, element, scene, rarity)
            layer.setCompositionMode(Blend.CompositionMode_DestinationIn)
            fill(layer, everything, linear(*seam, "transparent", "black"))
        painter.drawImage(QRectF(0, 0, scene.width, scene.height), image)
        # A bright seam hides the muddy mix.
        mist = mix(PALETTES[elements[index - 1]].sun, PALETTES[element].sun, 0.5)
        fill(painter, everything, linear(*seam, faded(mist, 0), faded(mist, 0.55), faded(mist, 0)))
