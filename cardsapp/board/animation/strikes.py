"""How each element strikes: its way to the target, the mark that it leaves, and its sound."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from cardsapp.art.geometry import around, joined, moved, oval, polygon, shape, star
from cardsapp.art.paint import faded, fill, glow, linear, radial, stroke
from cardsapp.art.palette import NIGHT
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.stamps import StampItem, Stamps
from cardsapp.board.animator import SETTLE
from engine.cards.card import Card
from engine.cards.elements import Element, has_advantage

_SIZE = 300


def _paint_blaze(p: QPainter) -> None:
    tongue = shape("20,-24 70,-30 104,-16 140,-34! 116,8 76,26 24,22")
    glow(p, 0, 0, 148, "#ff4a14", 0.9)
    fill(p, around(tongue, 7), radial(0, 0, 140, (0.4, "#ff9a2e"), "#d81e1e"))
    fill(p, moved(around(tongue, 7, turn=24), scale=0.66), "#ffd24a")
    fill(p, moved(around(tongue, 7), scale=0.36), "#fffbe6")
    fill(p, oval(0, 0, 18), "#fffbe6")


def _paint_splash(p: QPainter) -> None:
    wave = shape("-8,-22! 26,-74 78,-96 122,-70 126,-30 102,-14! 100,-44 74,-50 48,-24 24,14!")
    glow(p, 0, 0, 146, "#25a9f0", 0.8)
    for size, turn, deep in ((1, 0, "#0f62c4"), (0.58, 36, "#58d0ff")):
        crests = moved(around(wave, 5, turn=turn), scale=size)
        stroke(p, crests, "#ecffff", 8)
        fill(p, crests, radial(0, 0, 140 * size, deep, (0.6, "#25a9f0"), "#c8fdff"))
    fill(p, around(oval(132, 14, 8), 5), "#ecffff")
    fill(p, around(oval(112, 36, 5), 5), "#ecffff")
    fill(p, oval(0, 0, 17), "#ecffff")


def _paint_slashes(p: QPainter) -> None:
    blade = shape("-146,16! -60,-16 60,-16 146,16! 60,0 -60,0")
    blades = joined(moved(blade, x, x * 0.8, size, -42) for x, size in ((-36, 0.78), (0, 1.05), (36, 0.78)))
    glow(p, 0, 0, 130, "#b7a4ff", 0.7)
    stroke(p, blades, faded("#5a48d0", 0.85), 9)
    fill(p, blades, "white")


def _paint_spikes(p: QPainter) -> None:
    glow(p, 0, 20, 128, "#c8b070", 0.8)
    for turn, size in ((-62, 0.62), (60, 0.66), (-32, 0.86), (30, 0.9), (-2, 1.08)):
        rock, lit = (
            moved(polygon(corners), turn * 0.7, 84, size, turn)
            for corners in ("-34,0 -26,-110 2,-196 30,-96 36,0", "2,-196 30,-96 36,0 6,0 -4,-100")
        )
        stroke(p, rock, NIGHT, 7)
        fill(p, rock, linear(0, -120, 0, 90, "#74c63c", (0.4, "#6a5030"), "#3a2a18"))
        fill(p, lit, faded("#f4f0b0", 0.45))


def _paint_impact(p: QPainter) -> None:
    glow(p, 0, 0, 130, "#d2b280", 0.8)
    fill(p, around(polygon("84,0 146,-5 146,5"), 9, turn=20), "#fff8e4")
    stroke(p, star(0, 0, 116, 46, 9, 0), NIGHT, 6)
    fill(p, star(0, 0, 116, 46, 9, 0), radial(0, 0, 116, (0.3, "white"), "#e8bd62"))


class Strike(NamedTuple):
    sound: Sound
    paint_mark: Callable[[QPainter], None]
    dash: float  # the seconds that the way takes
    swerve: float = 0  # how far the way bends aside
    leap: float = 0  # how much the card grows in mid-air
    lean: float = 0  # in degrees, as it winds up
    whirl: float = 0  # in degrees, of the mark


STRIKES = {
    Element.FIRE: Strike(Sound.STRIKE_FIRE, _paint_blaze, 0.08, lean=-7, whirl=50),
    Element.WATER: Strike(Sound.STRIKE_WATER, _paint_splash, 0.13, swerve=130, lean=10, whirl=70),
    Element.AIR: Strike(Sound.STRIKE_AIR, _paint_slashes, 0.06, swerve=-60, lean=-18),
    Element.EARTH: Strike(Sound.STRIKE_EARTH, _paint_spikes, 0.14, leap=0.42),
    Element.NEUTRAL: Strike(Sound.HIT, _paint_impact, 0.09, lean=5),
}


def striking_element(attacker: Card, target: Card | None) -> Element:
    """The element that gives the advantage, or else the first one with a strike of its own."""

    def rank(element: Element) -> tuple[bool, bool]:
        return bool(target and has_advantage((element,), target.elements)), element is not Element.NEUTRAL

    return max(attacker.elements, key=rank)


def leave_mark(stamps: Stamps, element: Element, at: QPointF, size: float, held: float) -> None:
    """The mark stands still for `held` seconds, and then spreads and fades."""
    strike, fading = STRIKES[element], 0.2

    def step(item: StampItem, t: float) -> None:
        after = max(0, (t * (held + fading) - held) / fading)
        grown = size * (1 + 0.3 * SETTLE(after))
        item.put(at, grown, strike.whirl * after, math.cos(after * math.pi / 2))

    if stamps.may_move:
        stamps.show(stamps.of(strike.paint_mark, _SIZE, _SIZE), held + fading, step)
