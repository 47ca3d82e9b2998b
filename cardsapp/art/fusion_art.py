"""What marks a fusion's picture: two linked rings, and the spirit of a second creature."""

from PySide6.QtGui import QPainter

from cardsapp.art.card_layout import GROUND, WIDTH
from cardsapp.art.figure_painter import paint_silhouette
from cardsapp.art.figures import Figure
from cardsapp.art.geometry import box, joined, oval
from cardsapp.art.motifs import outline
from cardsapp.art.paint import faded, fill, glow, linear, mix, placed, radial, stroke
from cardsapp.art.palette import FUSE, PALETTES
from engine.cards.elements import Elements

_RING_RADIUS = 74
_RINGS = joined(oval(x, 116, _RING_RADIUS) for x in (92, 166))
_NIGHT_SKY = "#2a0c48"


def paint_fusion_sky(painter: QPainter, elements: Elements, spirit: Figure, facing: int) -> None:
    """Paints rings and spirit over the landscape. The spirit looks against the creature's `facing`."""
    first, last = PALETTES[elements[0]], PALETTES[elements[-1]]
    fill(
        painter,
        box(0, 0, WIDTH, GROUND + 20),
        linear(0, 0, 0, GROUND, faded(_NIGHT_SKY, 0.8), faded(_NIGHT_SKY, 0)),
    )
    for x, palette in ((92, first), (166, last)):
        light = radial(
            x, 116, _RING_RADIUS, faded(palette.sun, 0.9), faded(mix(palette.low, palette.accent, 0.5), 0.85)
        )
        fill(painter, oval(x, 116, _RING_RADIUS), light)
    stroke(painter, _RINGS, faded("#ff5ce0", 0.45), 12)
    stroke(painter, _RINGS, FUSE, 4)
    behind = last if facing < 0 else first
    with placed(painter, 128 - facing * 46, 72):
        painter.scale(-facing * 1.9, 1.9)
        painter.translate(-spirit.gaze())
        top = spirit.gaze().y()
        for sheet in spirit.sheets:
            for path in sheet.paths():
                stroke(painter, path, linear(0, top + 20, 0, top + 70, "white", faded("white", 0)), 2.4)
        colours = mix(behind.mid, "#a020c0", 0.5), mix(behind.accent, "#e070f0", 0.6)
        paint_silhouette(painter, spirit, linear(0, top, 0, top + 60, *colours))
        for eye in map(outline, spirit.eyes):
            centre = eye.boundingRect().center()
            glow(painter, centre.x(), centre.y(), 8, "white", 0.8)
            fill(painter, eye, "white")
