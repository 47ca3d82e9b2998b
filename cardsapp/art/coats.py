"""A figure's colouring: the brush for each of its materials."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache

from attrs import frozen
from PySide6.QtGui import QBrush

from cardsapp.art.figures import Material
from cardsapp.art.furs import Fur
from cardsapp.art.paint import Colour, as_brush, linear, mix
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, GOLD, PALETTES, Palette
from engine.cards.elements import Elements

_Shades = Callable[[Palette], tuple[Colour, Colour]]


class Coat(Enum):
    DARK = auto()
    VIVID = auto()
    GILDED = auto()
    LUMINOUS = auto()


@frozen
class CoatBrushes:
    sheets: dict[Material, QBrush]
    rim: QBrush
    """The light that catches the body's upper edge."""
    markings: QBrush


_DARK: dict[Material, _Shades] = {
    Material.FAR: lambda c: (mix(c.top, c.ink, 0.2), mix(c.top, c.ink, 0.4)),
    Material.BODY: lambda c: (mix(c.ink, c.top, 0.42), c.ink),
    Material.PLATE: lambda c: (mix(c.top, c.accent, 0.55), mix(c.top, c.mid, 0.3)),
    Material.WING: lambda c: (mix(c.top, c.mid, 0.2), mix(c.top, c.accent, 0.7)),
    Material.BONE: lambda c: (mix(c.sun, c.accent, 0.25), mix(c.sun, c.accent, 0.5)),
    Material.GLOW: lambda c: (c.glow, c.glow),
    Material.INK: lambda c: (c.ink, c.ink),
    Material.ELEMENT: lambda c: (mix(c.accent, c.glow, 0.35), mix(c.accent, c.top, 0.45)),
}
_VIVID: dict[Material, _Shades] = {
    Material.BODY: lambda c: (mix(mix(c.top, c.mid, 0.5), c.ink, 0.32), mix(c.top, c.ink, 0.55)),
    Material.FAR: lambda c: (mix(c.top, c.ink, 0.5), c.ink),
    Material.PLATE: lambda c: (mix(c.accent, c.glow, 0.6), c.accent),
    Material.WING: lambda c: (mix(c.accent, c.glow, 0.3), mix(c.top, c.accent, 0.5)),
}
_LUMINOUS: dict[Material, _Shades] = {
    Material.BODY: lambda c: ("white", mix(c.glow, c.accent, 0.3)),
    Material.FAR: lambda c: (mix(c.glow, c.accent, 0.6), c.accent),
    Material.PLATE: lambda c: (c.accent, c.mid),
    Material.WING: lambda c: (c.accent, c.mid),
    Material.BONE: lambda _: (GOLD, GOLD),
    Material.GLOW: lambda c: (c.mid, c.top),
}


def _coloured(fur: Fur) -> dict[Material, _Shades]:
    shade = 0.25 if fur.is_light else 0.6
    return {
        Material.BODY: lambda c: (fur.body, mix(fur.body, c.top, shade)),
        Material.FAR: lambda c: (mix(fur.body, c.top, 0.4), mix(fur.body, c.top, shade + 0.3)),
        Material.PLATE: lambda c: (fur.trim, mix(fur.trim, c.top, 0.25)),
        Material.WING: lambda c: (fur.trim, mix(fur.trim, c.top, 0.45)),
    }


@lru_cache(maxsize=128)
def coat_brushes(elements: Elements, coat: Coat, fur: Fur | None = None) -> CoatBrushes:
    palettes = [PALETTES[element] for element in elements]

    def brush(shades: _Shades) -> QBrush:
        """A gradient from top to bottom for one element, and from left to right for several."""
        if len(palettes) == 1:
            return linear(0, 15, 0, 100, *shades(palettes[0]))
        return linear(15, 0, 85, 0, *(mix(*shades(palette), 0.4) for palette in palettes))

    recipes = _DARK | {Coat.VIVID: _VIVID, Coat.LUMINOUS: _LUMINOUS}.get(coat, {})
    if fur:
        recipes |= _coloured(fur)
    sheets = {material: brush(shades) for material, shades in recipes.items()}
    match coat:
        case Coat.GILDED:
            gold = linear(0, 0, 60, 100, *BRIGHT_GOLD_FOIL, BRIGHT_GOLD_FOIL[1])
            return CoatBrushes(sheets | {Material.PLATE: gold, Material.BONE: gold}, gold, gold)
        case Coat.LUMINOUS:
            return CoatBrushes(sheets, brush(lambda c: (c.mid, c.top)), sheets[Material.FAR])
        case Coat.VIVID:
            return CoatBrushes(
                sheets, as_brush(palettes[0].ink), sheets[Material.FAR if fur else Material.INK]
            )
    rim = brush(lambda c: (mix(c.accent, c.glow, 0.55), mix(c.accent, c.top, 0.35)))
    return CoatBrushes(sheets, rim, brush(lambda c: (mix(c.top, c.accent, 0.85), mix(c.top, c.accent, 0.45))))
