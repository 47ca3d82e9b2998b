"""How an element changes a creature's outline: what grows on its back, and what its feathers turn into."""

from functools import cache, lru_cache

import cattrs
from attrs import evolve, frozen

from cardsapp.art.figures import Figure, Material, PaperSheet, creature_figure
from cardsapp.art.motifs import put_at
from cardsapp.art.shape_files import read_shapes
from engine.cards.elements import Element

_PLUMAGE = {
    Element.FIRE: "flame @ 0,0,1.12,0,.72",
    Element.WATER: "fin @ 0,0,1.05,0,.5",
    Element.AIR: "0,0,.07 .45,-.03,.12 .9,.06,.08 1.2,-.04,.04 1.22,-.2,0",
    Element.EARTH: "shard @ 0,0,1,0,.85",
}


@frozen
class _Growth:
    sheets: tuple[PaperSheet, ...] = ()
    is_wings: bool = False


@cache
def _growths(element: Element) -> dict[str, _Growth]:
    return cattrs.structure(read_shapes("growths")[element], dict[str, _Growth])


def growths_for(species: str, element: Element) -> list[str]:
    takes_wings = creature_figure(species).takes_wings
    return [name for name, growth in _growths(element).items() if takes_wings or not growth.is_wings]


@lru_cache(maxsize=256)
def grown_figure(species: str, element: Element, growth: str) -> Figure:
    figure = creature_figure(species)
    behind = tuple(
        PaperSheet(
            sheet.material, tuple(put_at(part, figure.back) for part in sheet.parts), figure.grows_in_pairs
        )
        for sheet in _growths(element)[growth].sheets
    )
    return evolve(figure, growth=behind, sheets=tuple(_plumed(sheet, element) for sheet in figure.sheets))


def _plumed(sheet: PaperSheet, element: Element) -> PaperSheet:
    """The sheet with the element's shape in place of its feathers, and of the tufts of a mane."""
    if element not in _PLUMAGE:
        return sheet
    replaced = ("feather", "thorn") if sheet.material is Material.PLATE else ("feather",)
    parts = (part.partition(" @ ") for part in sheet.parts)
    return evolve(
        sheet,
        parts=tuple(
            (_PLUMAGE[element] if motif in replaced else motif) + at + place for motif, at, place in parts
        ),
    )
