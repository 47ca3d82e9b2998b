"""Round portraits: mages put together from heads, faces, robes, props and familiars, and a few creatures."""

from collections.abc import Hashable
from random import Random

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.coats import Coat
from cardsapp.art.figure_painter import paint_figure
from cardsapp.art.figures import FEET, MIDDLE, Crest, Figure, creature_figure, figure_set
from cardsapp.art.furs import Fur
from cardsapp.art.geometry import around, oval, star
from cardsapp.art.legend_pictures import paint_whole_legend
from cardsapp.art.paint import canvas, fill, linear, placed, radial, saved, stroke
from cardsapp.art.palette import GOLD_FOIL, NIGHT, PALETTES, PRISM_FOIL, SILVER_FOIL
from cardsapp.art.picture import Picture
from cardsapp.art.scenery import Scene, paint_scene
from cardsapp.art.sky import Disc, Orb
from cardsapp.storage.campaign import MageLook, mage_entries
from cardsapp.storage.legends import shipped_legends
from engine.cards.elements import Element

_SIZE = 200
_WINDOW = oval(100, 100, 93)
_STAGES_PER_CHAPTER = 10
_FIRST_SPECIAL = 900_000
_FIRST_LEGEND = 910_000
_EYES = (
    ("eye @ 43.5,49,3.7", "eye @ 56.5,49,-3.7,0,3.7"),
    ("oval 43.5,49,2.2,2.6", "oval 56.5,49,2.2,2.6"),
    ("eye @ 43.5,49,3.7,-22", "eye @ 56.5,49,-3.7,22,3.7"),
)
_SHOULDERS = ("14,86 22,75 33,70", "67,70 78,75 86,86")
_HEADS = ("heads", "own_heads", "boss_heads")
_FACES = ("faces", "own_faces", "beards")
_FAMILIARS = ("owl", "wisp", "bat", "fox", "toad", "moth", "hare")


@frozen
class Portrait:
    """A mage of the campaign has its `number` in the data. Any other number gives a made-up look."""

    element: Element
    number: int
    boss: bool = False


@frozen
class _CloseUp:
    species: str
    element: Element
    coat: Coat
    scale: float
    eyes: tuple[float, float]


_CLOSE_UPS = {
    Portrait(close_up.element, number): close_up
    for number, close_up in enumerate(
        (
            _CloseUp("dragon", Element.FIRE, Coat.GILDED, 3.1, (112, 84)),
            _CloseUp("kraken", Element.WATER, Coat.GILDED, 1.9, (100, 104)),
            _CloseUp("griffin", Element.AIR, Coat.GILDED, 2.9, (120, 76)),
            _CloseUp("stag", Element.EARTH, Coat.GILDED, 2.6, (116, 104)),
            _CloseUp("owl", Element.NEUTRAL, Coat.GILDED, 2.4, (100, 94)),
            _CloseUp("phoenix", Element.FIRE, Coat.LUMINOUS, 2.0, (108, 70)),
            _CloseUp("wolf", Element.WATER, Coat.LUMINOUS, 3.2, (118, 88)),
            _CloseUp("titan", Element.AIR, Coat.GILDED, 2.7, (100, 88)),
        ),
        _FIRST_SPECIAL,
    )
}
SPECIAL_PORTRAITS = tuple(_CLOSE_UPS)
"""The creatures that achievements unlock."""

# Each legend, and the place in its picture that the portrait's middle shows.
_LEGEND_FACES = {
    Portrait(element, number): face
    for number, (element, face) in enumerate(
        {
            Element.FIRE: ("ashhorn", 50, 45),
            Element.WATER: ("leviathan", 58, 42),
            Element.AIR: ("ninefog", 50, 48),
            Element.EARTH: ("emerald-fang", 50, 50),
            Element.NEUTRAL: ("dusk-king", 50, 42),
        }.items(),
        _FIRST_LEGEND,
    )
}
LEGEND_PORTRAITS = tuple(_LEGEND_FACES)
"""One of each element, which all its legends unlock."""


@frozen
class PortraitPicture(Picture):
    portrait: Portrait
    size: int

    @property
    def subject(self) -> Hashable:
        return self.portrait

    def placeholder(self) -> Picture:
        return _EmptyFrame(self.portrait.element, self.portrait.boss)

    def render(self) -> QImage:
        portrait, number = self.portrait, self.portrait.number
        if portrait in _LEGEND_FACES:
            return self._render_legend(*_LEGEND_FACES[portrait])
        orb = list(Orb)[number % len(Orb)]
        chance, close_up = Random(number), _CLOSE_UPS.get(portrait)
        sun = Disc(100, 88, 68)
        if not (portrait.boss or close_up):
            sun = Disc(chance.uniform(84, 116), chance.uniform(76, 92), chance.uniform(54, 70))
        scene = Scene(_SIZE, _SIZE, 190, sun, str(number), number + number // 18, number, orb)
        with canvas(_SIZE, _SIZE, self.size / _SIZE) as (image, painter):
            with saved(painter):
                painter.setClipPath(_WINDOW)
                paint_scene(painter, portrait.element, scene)
                if close_up:
                    _paint_close_up(painter, close_up)
                else:
                    with placed(painter, 5, 6, 1.9):
                        _paint_mage(painter, portrait)
            if close_up:
                _paint_jewelled_ring(painter)
            else:
                _paint_ring(painter, portrait.boss)
        return image

    def _render_legend(self, legend: str, x: float, y: float) -> QImage:
        card = shipped_legends()[legend]
        with canvas(_SIZE, _SIZE, self.size / _SIZE) as (image, painter):
            with saved(painter):
                painter.setClipPath(_WINDOW)
                with placed(painter, 100, 100, 2):
                    painter.translate(-x, -y)
                    paint_whole_legend(painter, card)
            _paint_jewelled_ring(painter)
        return image


@frozen
class _EmptyFrame(Picture):
    element: Element
    boss: bool

    def render(self) -> QImage:
        palette = PALETTES[self.element]
        with canvas(_SIZE, _SIZE, 0.5) as (image, painter):
            fill(painter, _WINDOW, linear(0, 0, 0, _SIZE, palette.top, palette.mid))
            _paint_ring(painter, self.boss)
        return image


def paint_portrait(painter: QPainter, portrait: Portrait, rect: QRectF, *, blocking: bool = True) -> None:
    paint_picture(
        painter, PortraitPicture(portrait, device_width(painter, rect.width())), rect, blocking=blocking
    )


def _paint_ring(painter: QPainter, boss: bool) -> None:
    stroke(painter, _WINDOW, NIGHT, 13)
    stroke(painter, _WINDOW, linear(0, 0, _SIZE, _SIZE, *(GOLD_FOIL if boss else SILVER_FOIL)), 7)


def _paint_jewelled_ring(painter: QPainter) -> None:
    stroke(painter, _WINDOW, NIGHT, 13)
    stroke(painter, _WINDOW, linear(0, 0, _SIZE, _SIZE, *PRISM_FOIL), 7)
    jewels = around(star(92, 0, 14, 6), 4, 100, 100, 45)
    stroke(painter, jewels, NIGHT, 4)
    fill(painter, jewels, "#fff3c0")


def _paint_close_up(painter: QPainter, close_up: _CloseUp) -> None:
    figure, palette = creature_figure(close_up.species), PALETTES[close_up.element]
    if close_up.coat is Coat.LUMINOUS:
        fill(painter, _WINDOW, radial(100, 90, 100, palette.mid, (0.7, palette.top), palette.ink))
    with placed(painter, *close_up.eyes, close_up.scale):
        painter.translate(-figure.gaze())
        paint_figure(painter, figure, (close_up.element,), close_up.coat)


def _part_name(group: str, index: int) -> str:
    """The groups differ in size, so counting through all at once seldom repeats a pairing."""
    names = list(figure_set(f"mages/{group}"))
    return names[index % len(names)]


def _part(name: str, *groups: str) -> Figure:
    return next(parts[name] for group in groups if name in (parts := figure_set(f"mages/{group}")))


def _campaign_look(portrait: Portrait) -> MageLook | None:
    return next((mage.look for mage in mage_entries().values() if mage.portrait == portrait.number), None)


def _made_up_look(number: int) -> MageLook:
    tens = number // _STAGES_PER_CHAPTER
    return MageLook(
        head=_part_name("heads", (number - tens) * 5 + tens % len(Element) * 7),
        face=_part_name("beards" if number % 4 == 3 else "faces", number),
        robe=_part_name("robes", number),
        prop=_part_name("props", number - number // 3) if number % 3 else None,
        familiar=None if number % 3 else _FAMILIARS[number // 3 % len(_FAMILIARS)],
    )


def _paint_mage(painter: QPainter, portrait: Portrait) -> None:
    number, elements = portrait.number, (portrait.element,)
    look = _campaign_look(portrait) or _made_up_look(number)
    chapter = number // _STAGES_PER_CHAPTER
    crests = tuple(Crest(line, 3, 30 if portrait.boss else 18) for line in _SHOULDERS)
    features = Figure(
        crests=crests if portrait.boss or number % 4 == 1 else (),
        eyes=_EYES[0 if portrait.boss else number % len(_EYES)],
    )
    coat = Coat.GILDED if portrait.boss else Coat.VIVID if number % 7 == 2 + chapter % 3 else Coat.DARK
    if number % 2:
        painter.translate(2 * MIDDLE, 0)
        painter.scale(-1, 1)
    # A tool is held before the shoulder, and a prop's long staff stands behind it.
    tool = figure_set("mages/tools").get(look.prop or "")
    if look.prop and not tool:
        paint_figure(painter, _part(look.prop, "props"), elements, coat)
    head = _part(look.head, *_HEADS) + _part(look.face, *_FACES)
    paint_figure(painter, _part(look.robe, "robes") + head + features, elements, coat)
    if tool:
        with placed(painter, 3, 2):
            paint_figure(painter, tool, elements, coat)
    if look.familiar:
        _paint_familiar(painter, look.familiar, portrait, opposite=look.prop is not None)


def _paint_familiar(painter: QPainter, name: str, portrait: Portrait, opposite: bool) -> None:
    """A mage of the campaign speaks of the familiar, so there it is larger, and in a light fur."""
    figure, element = figure_set("mages/familiars").get(name) or creature_figure(name), portrait.element
    is_spoken_of = _campaign_look(portrait) is not None
    with saved(painter):
        if opposite:
            painter.translate(2 * MIDDLE, 0)
            painter.scale(-1, 1)
        with placed(painter, *((24, 88, 0.44) if is_spoken_of else (22, 80, 0.34))):
            painter.translate(-MIDDLE, -FEET)
            fur = Fur(PALETTES[element].sun, PALETTES[element].accent, "") if is_spoken_of else None
            paint_figure(painter, figure, (element,), Coat.VIVID, fur=fur, crest_scale=0 if fur else 1)
