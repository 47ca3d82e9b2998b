"""The papers that a figure is cut from."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from attrs import frozen
from PySide6.QtGui import QBrush

from cardsapp.art.paint import Colour, as_brush, linear, mix
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, GOLD, PALETTES, Palette
from cardsapp.art.rigs import Paper
from engine.cards.elements import Elements

_Shades = Callable[[Palette], tuple[Colour, Colour]]


class Coat(Enum):
    DARK = auto()
    VIVID = auto()
    GILDED = auto()
    LUMINOUS = auto()


@frozen
class Papers:
    sheets: dict[Paper, QBrush]
    rim: QBrush
    """The light that catches the body's upper edge."""
    markings: QBrush


_DARK: dict[Paper, _Shades] = {
    Paper.FAR: lambda c: (mix(c.top, c.ink, 0.2), mix(c.top, c.ink, 0.4)),
    Paper.BODY: lambda c: (mix(c.ink, c.top, 0.42), c.ink),
    Paper.PLATE: lambda c: (mix(c.top, c.accent, 0.55), mix(c.top, c.mid, 0.3)),
    Paper.WING: lambda c: (mix(c.top, c.mid, 0.2), mix(c.top, c.accent, 0.7)),
    Paper.BONE: lambda c: (mix(c.sun, c.accent, 0.25), mix(c.sun, c.accent, 0.5)),
    Paper.GLOW: lambda c: (c.glow, c.glow),
    Paper.INK: lambda c: (c.ink, c.ink),
}
_VIVID: dict[Paper, _Shades] = {
    Paper.BODY: lambda c: (mix(mix(c.top, c.mid, 0.5), c.ink, 0.32), mix(c.top, c.ink, 0.55)),
    Paper.FAR: lambda c: (mix(c.top, c.ink, 0.5), c.ink),
    Paper.PLATE: lambda c: (mix(c.accent, c.glow, 0.6), c.accent),
    Paper.WING: lambda c: (mix(c.accent, c.glow, 0.3), mix(c.top, c.accent, 0.5)),
}
_LUMINOUS: dict[Paper, _Shades] = {
    Paper.BODY: lambda c: ("white", mix(c.glow, c.accent, 0.3)),
    Paper.FAR: lambda c: (mix(c.glow, c.accent, 0.6), c.accent),
    Paper.PLATE: lambda c: (c.accent, c.mid),
    Paper.WING: lambda c: (c.accent, c.mid),
    Paper.BONE: lambda _: (GOLD, GOLD),
    Paper.GLOW: lambda c: (c.mid, c.top),
}


@lru_cache(maxsize=64)
def papers(elements: Elements, coat: Coat) -> Papers:
    palettes = [PALETTES[element] for element in elements]

    def brush(shades: _Shades) -> QBrush:
        """From top to bottom for one element, from left to right for several."""
        if len(palettes) == 1:
            return linear(0, 15, 0, 100, *shades(palettes[0]))
        return linear(15, 0, 85, 0, *(mix(*shades(palette), 0.4) for palette in palettes))

    recipes = _DARK | {Coat.VIVID: _VIVID, Coat.LUMINOUS: _LUMINOUS}.get(coat, {})
    sheets = {paper: brush(shades) for paper, shades in recipes.items()}
    match coat:
        case Coat.GILDED:
            gold = linear(0, 0, 60, 100, *BRIGHT_GOLD_FOIL, BRIGHT_GOLD_FOIL[1])
            return Papers(sheets | {Paper.PLATE: gold, Paper.BONE: gold}, gold, gold)
        case Coat.LUMINOUS:
            return Papers(sheets, brush(lambda c: (c.mid, c.top)), sheets[Paper.FAR])
        case Coat.VIVID:
            return Papers(sheets, as_brush(palettes[0].ink), sheets[Paper.INK])
    rim = brush(lambda c: (mix(c.accent, c.glow, 0.55), mix(c.accent, c.top, 0.35)))
    return Papers(sheets, rim, brush(lambda c: (mix(c.top, c.accent, 0.85), mix(c.top, c.accent, 0.45))))
